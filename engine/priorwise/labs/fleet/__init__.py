"""A fleet of secret size, whose boats are numbered from 1."""
