<?xml version="1.0" encoding="UTF-8"?>
<!-- turns: the length of the game. Each post has a name, and the side that holds it at first. -->
<scenario id="ridge" system="example" title="The Ridge" source="house" turns="4">
  <about>Hold more posts than the enemy after four turns.</about>
  <post name="Mill" holder="red"/>
  <post name="Côte 304" holder="red"/>
  <post name="King's Own Farm" holder="blue"/>
  <post name="Chapel" holder="blue"/>
  <post name="Château" holder="blue"/>
</scenario>
