"""What `scripts/pictures.py` draws. Each module of pictures has `MAKERS`: a function for each file name."""
