"""A search over crude players for one that beats `expert`."""
