<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-thiepval" system="flanders" source="house"
          title="Who is winning in thiepval" games="2000" seed="1">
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
  <fitted table="thiepval" digest="626c729af7046ce9"/>
  <fitted table="units" digest="bf7cef1ddf282f5d"/>
  <fitted table="quality" digest="29fbf5bb16b8f891"/>
  <fitted table="losses" digest="93cd8281e17fdfba"/>
  <fitted table="figures" digest="d4d8fd03e212b0a3"/>
  <fitted table="lists-least" digest="3c3774c84f161965"/>
  <fitted table="lists-most" digest="1366f9c3e26d6c8c"/>
  <fitted option="indirect-mg" value="no"/>
  <fitted option="resend" value="no"/>

  <model mode="play" left="0 1 3 6 10 16"
         base="-12185 -11125 -10817 -9366 -6955 -4300"
         tide="1 27 -54 -84 95 144 3 -74 -118 -65 117 13">
    <weight gauge="time-to-spare" is="1679 1679 1679 1679 1679 1748"/>
    <weight gauge="ordered" is="4453 2533 5329 1412 1412 1923"/>
    <weight gauge="unhindered" is="1234 1234 1234 1234 1234 1234"/>
    <weight gauge="close-share" is="20099 22956 16752 19891 14863 9886"/>
    <weight gauge="wide-share" is="1241 1241 1241 1241 1241 1909"/>
    <weight gauge="promise" is="1246 910 910 910 910 1407"/>
    <weight gauge="cleared" is="26980 32224 37225 35008 24011 14782"/>
    <weight gauge="all-promise" is="17949 21114 17457 1044 1044 3478"/>
    <weight gauge="held" is="23475 10803 539 539 687 634"/>
    <weight gauge="enough" is="19268 12472 7024 7548 4190 2571"/>
    <weight gauge="infantry" is="17 118 244 161 96 24"/>
    <weight gauge="defenders" is="-7 -83 -167 -149 -85 -61"/>
    <weight gauge="guns" is="429 323 337 296 118 85"/>
    <weight gauge="defending-guns" is="-12 -12 -12 -12 -19 -14"/>
    <weight gauge="armour" is="2994 2306 2000 2000 2000 2000"/>
    <weight gauge="odds" is="39 39 130 375 558 484"/>
    <weight gauge="unshelled" is="11 16 22 11 11 11"/>
    <weight gauge="defenders-unshelled" is="-196 -8 -8 -53 -21 -23"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16"
         base="-12820 -13763 -13811 -11657 -7631 -4528">
    <weight gauge="infantry" is="312 318 372 225 132 40"/>
    <weight gauge="defenders" is="-1195 -786 -525 -364 -182 -115"/>
    <weight gauge="guns" is="558 364 379 308 135 95"/>
    <weight gauge="defending-guns" is="-12 -12 -12 -12 -14 -12"/>
    <weight gauge="armour" is="2659 2000 2000 2000 2000 2000"/>
    <weight gauge="odds" is="815 1108 1085 1079 878 645"/>
  </model>
</estimate>
