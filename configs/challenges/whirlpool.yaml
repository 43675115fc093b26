title: Whirlpool
boids: {max_number: 200, rate: 60}
herds:
  - {name: example, look: light, max_number: 70, rate: 60, mug: leftbottom, approach: ring}
objects:
  - {kind: prey, id: 1, x: 0.17, y: 0.68, herd: example, locked: true}
  - {kind: stapler, id: 1, x: 0.93, y: 0.08, angle: 15, locked: true}
challenge:
  order: 8
  brief: >-
    The pale beans run as a mill, round their sugar. Make yours do the same with no sugar,
    by changing only their rules.
  hint: >-
    A flock runs off because each bean copies its neighbour. Let them copy only a little (Match),
    care more for the centre (Seek), and less for their distance (Keep distance).
  seconds: 150
  settings: [vision, field_of_view, seek_weight, distance_weight, match_weight, velocity, distance]
  goals:
    - {goal: form, state: mill, number: 150, seconds: 15, text: Make the herd run as a mill}
  stars: [600, 1050]
  solution:
    - {at: 1, set: {match_weight: 0.2}}
    - {at: 2, set: {seek_weight: 2}}
    - {at: 3, set: {distance_weight: 0.4}}
    - {at: 4, set: {vision: 0.2}}
    - {at: 5, set: {distance: 0.02}}
