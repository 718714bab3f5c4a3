mod devices;
mod fuzz;
mod links;
mod machine;
mod promises;
