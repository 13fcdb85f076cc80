"""Statistics, review and file formats for finished rounds."""
