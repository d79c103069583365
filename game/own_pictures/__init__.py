"""Opens the pictures that players bring. All but `limits` and `twins` need Pillow or resvg: import them late."""
