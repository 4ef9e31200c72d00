<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-cambrai" system="flanders" source="house"
          title="Who is winning in cambrai" games="6000" seed="1">
  <!-- The gauges:
    time-to-spare          the share of the time left that the nearest infantry does not need
    ordered                the same, of infantry that is not ordered on another objective
    unhindered             the same, losing a turn each for being pinned or shelled
    close-share            the attacker's share of the men close to the objective
    wide-share             his share of those who could reach it in time
    promise                the product of `ordered` and `wide-share`
    cleared                how few defenders are close to it
    all-promise            the mean of `promise` over all the objectives
    held                   the objectives that he holds, as a share of those that he needs
    enough                 whether they would win now, or half if they would draw
    infantry               the share of his infantry that is fit to fight
    defenders              the share of the defenders, guns apart
    guns                   the share of his guns
    defending-guns         the share of the defender's
    armour                 his other troops, as a share of his whole army at the start
    odds                   his share of all the men who are fit to fight
    unshelled              the share of his infantry that is fit, and under no sheaf
    defenders-unshelled    the share of the defenders -->
  <fitted table="cambrai" digest="afaeea56ff5e223a"/>
  <fitted table="units" digest="bf7cef1ddf282f5d"/>
  <fitted table="quality" digest="29fbf5bb16b8f891"/>
  <fitted table="losses" digest="93cd8281e17fdfba"/>
  <fitted table="figures" digest="d4d8fd03e212b0a3"/>
  <fitted table="lists-least" digest="3c3774c84f161965"/>
  <fitted table="lists-most" digest="1366f9c3e26d6c8c"/>
  <fitted option="indirect-mg" value="no"/>
  <fitted option="resend" value="no"/>

  <model mode="play" left="0 1 3 6 10 16"
         base="-7996 -11105 -12212 -13413 -14758 -10681"
         tide="0 -8 16 14 -25 -17 6 75 -51 -67 -52 16 37 72 92 29
               -136">
    <weight gauge="time-to-spare" is="727 727 1269 727 727 727"/>
    <weight gauge="ordered" is="702 702 1411 702 702 702"/>
    <weight gauge="unhindered" is="725 725 725 725 725 725"/>
    <weight gauge="close-share" is="710 710 4612 17624 16984 9417"/>
    <weight gauge="wide-share" is="47711 47017 24265 920 920 920"/>
    <weight gauge="promise" is="763 763 763 763 763 763"/>
    <weight gauge="cleared" is="8754 10624 16825 7666 14223 915"/>
    <weight gauge="all-promise" is="1429 1429 1429 1429 1429 1429"/>
    <weight gauge="held" is="18892 6163 587 571 571 571"/>
    <weight gauge="enough" is="24283 16581 8267 3752 4405 2703"/>
    <weight gauge="infantry" is="44 314 307 16 16 16"/>
    <weight gauge="defenders" is="-7 -7 -7 -7 -36 -67"/>
    <weight gauge="guns" is="40 238 465 270 192 181"/>
    <weight gauge="defending-guns" is="-45 -39 -94 -114 -198 -131"/>
    <weight gauge="armour" is="289 545 108 746 1197 75"/>
    <weight gauge="odds" is="29 29 290 1087 1423 1430"/>
    <weight gauge="unshelled" is="98 77 9 9 10 9"/>
    <weight gauge="defenders-unshelled" is="-7 -7 -7 -7 -7 -7"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16"
         base="-19468 -21797 -24678 -23384 -19505 -11307">
    <weight gauge="infantry" is="1149 1186 757 171 16 16"/>
    <weight gauge="defenders" is="-630 -589 -480 -7 -7 -103"/>
    <weight gauge="guns" is="1164 1416 1581 750 366 289"/>
    <weight gauge="defending-guns" is="-88 -110 -137 -124 -235 -159"/>
    <weight gauge="armour" is="75 75 75 483 1197 75"/>
    <weight gauge="odds" is="29 29 625 1844 2002 1499"/>
  </model>
</estimate>
