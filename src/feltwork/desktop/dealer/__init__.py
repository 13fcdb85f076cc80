"""The layout whose seats face a dealer."""
