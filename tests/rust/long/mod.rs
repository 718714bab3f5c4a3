mod fuzz;
mod machine;
mod promises;
