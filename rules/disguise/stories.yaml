# More stories for each chapter, beside the one in script.yaml. Its cases take them in turn.
blue:
  - - scenes/paris-b1.yaml
    - scenes/paris-b2.yaml
    - scenes/paris-b3.yaml
    - scenes/paris-b4.yaml
    - scenes/paris-b5.yaml
  - - scenes/paris-c1.yaml
    - scenes/paris-c2.yaml
    - scenes/paris-c3.yaml
    - scenes/paris-c4.yaml
    - scenes/paris-c5.yaml
green:
  - - scenes/tangiers-b1.yaml
    - scenes/tangiers-b2.yaml
    - scenes/tangiers-b3.yaml
    - scenes/tangiers-b4.yaml
    - scenes/tangiers-b5.yaml
  - - scenes/tangiers-c1.yaml
    - scenes/tangiers-c2.yaml
    - scenes/tangiers-c3.yaml
    - scenes/tangiers-c4.yaml
    - scenes/tangiers-c5.yaml
red:
  - - scenes/rangoon-b1.yaml
    - scenes/rangoon-b2.yaml
    - scenes/rangoon-b3.yaml
    - scenes/rangoon-b4.yaml
    - scenes/rangoon-b5.yaml
  - - scenes/rangoon-c1.yaml
    - scenes/rangoon-c2.yaml
    - scenes/rangoon-c3.yaml
    - scenes/rangoon-c4.yaml
    - scenes/rangoon-c5.yaml
