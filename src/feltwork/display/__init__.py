"""What the terminal, the window and the command line share in showing a view. It knows no toolkit."""
