spare_roles: 0
required_roles:
  Commander: 1
  Human: {4: 0, 5-6: 1, 7+: {min: 2}}
  Alien: {4-5: 2, 6+: {min: 3}}
  Android: 1

teams:
  Crew:
    roles: [Commander, Human]
    goal: Outlive every Alien and the Android.
    against: [Alien, Android]
  Aliens: {roles: Alien, goal: Kill the Commander., against: Commander}
  Android: {goal: "Be the only survivor, with the Commander the last to die.", against: Commander}

fields:
  playing:
    color: {required: true, values: [cyan, pink, navy, purple]}
    mark: {values: [star, radioactive]}
    reach: {required: {type: weapon}, type: integer, min: 1, max: 5}
  skills:
    hearts: {required: true, type: integer, min: 1}

flips:
  cards:
    Shield: {needs: {mark: star}}
    Containment: {needs: {mark: star}}
    Supernova: {needs: {mark: radioactive}}
    Gambler: {needs: {mark: star}}
