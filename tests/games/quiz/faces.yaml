format: 1
faces:
  quiz-card:
    size: 63x88
    boxes:
      - {text: "{question}", left: 6, right: 6, top: 10, bottom: 14, size: 16}
      - {text: "{id}", left: 6, right: 6, height: 4, bottom: 5, size: 7}
