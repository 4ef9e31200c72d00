<?xml version="1.0" encoding="UTF-8"?>
<rules id="rules" system="example" title="The Ridge">
  <rule id="R1" topics="reinforce garrison" source="house">Men may join your own posts in secret.</rule>
  <rule id="R2" topics="attack assault wire" source="house">An assault spends its men. Roll on the
    assault table; uncut wire counts as one more defender. A post that falls is held by one man.</rule>
  <rule id="R3" topics="victory" source="house">Whoever holds most posts at the end wins.</rule>
</rules>
