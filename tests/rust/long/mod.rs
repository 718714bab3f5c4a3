mod fuzz;
mod links;
mod machine;
mod promises;
