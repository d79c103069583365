"""The screens. Of a game they know only its schema, views, actions and events."""
