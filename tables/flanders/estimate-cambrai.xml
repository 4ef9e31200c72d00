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
    shelled                the share of his infantry that is under a sheaf
    defenders-shelled      the share of the defenders -->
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
         base="-8044 -11150 -12486 -13622 -14897 -10665"
         tide="0 -8 15 15 -25 -18 5 77 -49 -69 -57 19 44 78 79 24
               -129">
    <weight gauge="time-to-spare" is="727 727 1266 727 727 727"/>
    <weight gauge="ordered" is="702 702 1314 702 702 702"/>
    <weight gauge="unhindered" is="725 725 725 725 725 725"/>
    <weight gauge="close-share" is="710 710 4638 17774 17177 9349"/>
    <weight gauge="wide-share" is="47751 47108 24397 920 920 920"/>
    <weight gauge="promise" is="763 763 763 763 763 763"/>
    <weight gauge="cleared" is="9188 11068 16874 7791 14098 915"/>
    <weight gauge="all-promise" is="1429 1429 1429 1429 1429 1429"/>
    <weight gauge="held" is="18915 6167 571 571 571 571"/>
    <weight gauge="enough" is="24279 16570 8277 3730 4398 2698"/>
    <weight gauge="infantry" is="141 389 315 16 16 16"/>
    <weight gauge="defenders" is="-7 -7 -7 -7 -34 -72"/>
    <weight gauge="guns" is="40 238 460 259 185 178"/>
    <weight gauge="defending-guns" is="-45 -40 -92 -114 -194 -129"/>
    <weight gauge="armour" is="290 547 105 739 1182 75"/>
    <weight gauge="odds" is="29 29 324 1130 1463 1438"/>
    <weight gauge="shelled" is="-98 -76 -10 -10 -34 -10"/>
    <weight gauge="defenders-shelled" is="19 22 19 19 19 19"/>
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
