format: 1
authors: [Ann]
answers:
  Things to sit on: chair, sofa = couch = settee, stool
  Fruit:
    - apple
    - kiwi = kiwi fruit
    - one, two
