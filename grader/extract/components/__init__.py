"""A framework's objects as the application builds them, and what its data says of them."""
