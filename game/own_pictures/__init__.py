"""Opens the pictures that players bring. Import all but `limits` late, since they bring in Pillow and resvg."""
