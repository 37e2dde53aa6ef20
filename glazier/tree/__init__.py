"""The engine's side of an element: nodes, their work queues, properties and signals."""
