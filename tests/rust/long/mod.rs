mod fuzz;
mod machine;
