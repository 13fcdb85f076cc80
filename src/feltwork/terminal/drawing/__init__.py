"""Pictures made of characters. Colour only ever repeats what the characters say."""
