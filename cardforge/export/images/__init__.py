"""Pictures of single cards, for any use or in the form that a print shop asks for."""
