"""One recipe for each language: which packages its lists take from."""
