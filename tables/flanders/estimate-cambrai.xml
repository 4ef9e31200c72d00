<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-cambrai" system="flanders" source="house"
          title="Who is winning in cambrai" games="20000" seed="1">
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
  <fitted table="cambrai" digest="a97ddb832b36e9ba"/>
  <fitted table="units" digest="bf7cef1ddf282f5d"/>
  <fitted table="quality" digest="29fbf5bb16b8f891"/>
  <fitted table="losses" digest="93cd8281e17fdfba"/>
  <fitted table="figures" digest="d4d8fd03e212b0a3"/>
  <fitted table="lists-least" digest="3c3774c84f161965"/>
  <fitted table="lists-most" digest="1366f9c3e26d6c8c"/>
  <fitted option="indirect-mg" value="no"/>
  <fitted option="resend" value="no"/>

  <model mode="play" left="0 1 3 6 10 16"
         base="-10547 -9795 -6890 -16084 -14317 -16686"
         tide="1 -30 60 -7 -34 1 10 -28 13 60 -86 89 -46">
    <weight gauge="time-to-spare" is="1529 3530 1211 1211 1211 1211"/>
    <weight gauge="ordered" is="5525 7588 25197 34087 51551 46987"/>
    <weight gauge="unhindered" is="1529 5612 11706 19937 17967 21312"/>
    <weight gauge="close-share" is="21920 22213 4371 867 867 867"/>
    <weight gauge="wide-share" is="12043 1080 1080 1080 1080 1080"/>
    <weight gauge="promise" is="918 918 918 918 918 4581"/>
    <weight gauge="cleared" is="4711 1497 2146 1497 1497 1497"/>
    <weight gauge="all-promise" is="63894 73747 37732 1457 1457 6563"/>
    <weight gauge="held" is="23909 13801 1400 2578 1546 949"/>
    <weight gauge="enough" is="16207 6059 733 2650 1390 853"/>
    <weight gauge="infantry" is="44 134 256 247 313 128"/>
    <weight gauge="defenders" is="-8 -8 -348 -300 -8 -8"/>
    <weight gauge="guns" is="40 40 40 40 40 40"/>
    <weight gauge="defending-guns" is="-9 -77 -100 -58 -160 -85"/>
    <weight gauge="armour" is="503 577 812 901 248 243"/>
    <weight gauge="odds" is="36 36 36 1320 1052 1355"/>
    <weight gauge="unshelled" is="37 35 28 52 10 10"/>
    <weight gauge="defenders-unshelled" is="-208 -97 -7 -7 -7 -7"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16"
         base="-6469 -5529 -2448 -9602 -8004 -9920">
    <weight gauge="infantry" is="952 887 705 525 258 182"/>
    <weight gauge="defenders" is="-828 -669 -819 -457 -9 -8"/>
    <weight gauge="guns" is="75 64 72 40 40 40"/>
    <weight gauge="defending-guns" is="-189 -236 -234 -201 -337 -172"/>
    <weight gauge="armour" is="780 764 901 951 103 598"/>
    <weight gauge="odds" is="36 36 36 1022 1205 1268"/>
  </model>
</estimate>
