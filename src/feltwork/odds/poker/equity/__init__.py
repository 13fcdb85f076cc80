"""Each hand's share of the pot in the board and stud games. NumPy and Numba load with the first answer."""
