<?xml version="1.0" encoding="UTF-8"?>
<!-- scope="variants" leaves the base game to you: there is no roster and no map. To match your
     game's turns, copy calendar.xml and change its dates, and last-turn here. -->
<scenario id="variants" system="verdun" title="The variants alone" source="stated" rule="V1 to V14"
          scope="variants" last-turn="16">
  <about>For `salient referee`, beside your own copy of the original game. Salient keeps the date, the
    decimation limits, the counterattacks and the marks, and makes the variants' rolls. The sixteen
    turns and their dates are Salient's own.</about>
</scenario>
