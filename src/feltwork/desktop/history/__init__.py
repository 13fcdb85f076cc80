"""The history's own dialogs: a round step by step, and the question in an import."""
