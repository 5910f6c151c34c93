name: Bug report
description: Something is wrong with a unit, the simulator or a command
body:
  - type: textarea
    id: what
    attributes:
      label: What happened?
      description: What you did, what you expected, and what the screen or the command said.
    validations:
      required: true
  - type: textarea
    id: doctor
    attributes:
      label: The output of tapbank doctor
      description: >-
        For a real unit, plug it in, lay a card with a sticker on the reader, run `tapbank doctor`, and paste all
        that it prints. Otherwise paste `tapbank --version`.
      render: text
    validations:
      required: true
  - type: textarea
    id: parts
    attributes:
      label: Your parts
      description: Which Pico, reader, screen and stickers, and how the unit is powered.
