"""The widgets that modes are made of. Each shows what it is given."""
