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
         base="-12173 -13573 -20916 -27570 -18964 -12673"
         tide="1 -15 30 -40 10 56 -32 -51 30 62 -87 81 -41">
    <weight gauge="time-to-spare" is="2337 3153 1254 1254 1254 1254"/>
    <weight gauge="ordered" is="1064 1845 20279 16278 8418 5774"/>
    <weight gauge="unhindered" is="975 7329 10784 14778 8630 5688"/>
    <weight gauge="close-share" is="31124 24522 14270 864 864 864"/>
    <weight gauge="wide-share" is="7277 1142 1142 1142 1142 1637"/>
    <weight gauge="promise" is="953 953 953 953 953 1521"/>
    <weight gauge="cleared" is="1494 1494 1494 1494 1494 1494"/>
    <weight gauge="all-promise" is="62811 56375 21745 5303 6628 5085"/>
    <weight gauge="held" is="30799 16727 4782 550 610 550"/>
    <weight gauge="enough" is="14501 6998 649 649 649 649"/>
    <weight gauge="infantry" is="20 148 68 250 188 113"/>
    <weight gauge="defenders" is="-8 -8 -123 -115 -30 -20"/>
    <weight gauge="guns" is="180 359 480 850 530 325"/>
    <weight gauge="defending-guns" is="-9 -61 -9 -50 -60 -39"/>
    <weight gauge="armour" is="533 642 1390 1262 510 257"/>
    <weight gauge="odds" is="35 171 1150 1811 1484 966"/>
    <weight gauge="unshelled" is="45 20 10 18 10 10"/>
    <weight gauge="defenders-unshelled" is="-145 -73 -7 -105 -7 -7"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16"
         base="-19704 -21220 -23680 -22534 -13381 -8068">
    <weight gauge="infantry" is="901 758 430 382 238 148"/>
    <weight gauge="defenders" is="-632 -446 -426 -286 -162 -100"/>
    <weight gauge="guns" is="712 665 677 708 441 271"/>
    <weight gauge="defending-guns" is="-84 -94 -37 -91 -78 -48"/>
    <weight gauge="armour" is="956 1183 1732 1295 310 151"/>
    <weight gauge="odds" is="726 1048 1628 1655 1222 777"/>
  </model>
</estimate>
