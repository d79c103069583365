"""The tape player: a staged scene, acted by cut-out puppets. docs/tape-player.md is the guide."""
