"""Why a deduction holds, in terms of the cells and digits on its board."""
