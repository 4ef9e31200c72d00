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
         base="-7994 -11105 -12219 -13408 -14768 -10674"
         tide="0 -8 16 14 -25 -17 6 75 -51 -67 -52 16 37 72 92 29
               -136">
    <weight gauge="time-to-spare" is="727 727 1279 727 727 727"/>
    <weight gauge="ordered" is="702 702 1384 702 702 702"/>
    <weight gauge="unhindered" is="725 725 725 725 725 725"/>
    <weight gauge="close-share" is="710 710 4606 17629 16974 9422"/>
    <weight gauge="wide-share" is="47715 47026 24306 920 920 920"/>
    <weight gauge="promise" is="763 763 763 763 763 763"/>
    <weight gauge="cleared" is="8752 10622 16794 7641 14178 915"/>
    <weight gauge="all-promise" is="1429 1429 1429 1429 1429 1429"/>
    <weight gauge="held" is="18895 6163 585 571 571 571"/>
    <weight gauge="enough" is="24281 16580 8271 3751 4401 2701"/>
    <weight gauge="infantry" is="44 314 307 16 16 16"/>
    <weight gauge="defenders" is="-7 -7 -7 -7 -35 -67"/>
    <weight gauge="guns" is="40 238 465 269 191 181"/>
    <weight gauge="defending-guns" is="-45 -39 -94 -114 -198 -131"/>
    <weight gauge="armour" is="288 545 108 745 1197 75"/>
    <weight gauge="odds" is="29 29 291 1088 1425 1429"/>
    <weight gauge="unshelled" is="98 77 9 9 10 9"/>
    <weight gauge="defenders-unshelled" is="-7 -7 -7 -7 -7 -7"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16"
         base="-19478 -21790 -24677 -23382 -19510 -11300">
    <weight gauge="infantry" is="1149 1185 757 171 16 16"/>
    <weight gauge="defenders" is="-630 -589 -480 -7 -7 -104"/>
    <weight gauge="guns" is="1165 1416 1580 749 366 289"/>
    <weight gauge="defending-guns" is="-88 -110 -137 -124 -235 -158"/>
    <weight gauge="armour" is="75 75 75 483 1196 75"/>
    <weight gauge="odds" is="29 29 626 1845 2003 1498"/>
  </model>
</estimate>
