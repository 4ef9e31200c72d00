<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate" system="flanders" source="house"
          title="Who is winning in any scenario" games="1500" seed="1">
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
  <fitted table="units" digest="bf7cef1ddf282f5d"/>
  <fitted table="quality" digest="29fbf5bb16b8f891"/>
  <fitted table="losses" digest="93cd8281e17fdfba"/>
  <fitted table="figures" digest="d4d8fd03e212b0a3"/>
  <fitted table="lists-least" digest="3c3774c84f161965"/>
  <fitted table="lists-most" digest="1366f9c3e26d6c8c"/>

  <model mode="play" left="0 1 3 6 10 16"
         base="-12148 -9662 -9018 -10040 -11733 -8284">
    <weight gauge="time-to-spare" is="1397 1397 1397 1397 1397 3912"/>
    <weight gauge="ordered" is="8925 12445 22956 8852 13557 9636"/>
    <weight gauge="unhindered" is="8174 10470 14481 12924 9600 6519"/>
    <weight gauge="close-share" is="32668 16052 827 827 827 2869"/>
    <weight gauge="wide-share" is="1101 1101 1101 5791 2958 1101"/>
    <weight gauge="promise" is="888 888 888 888 888 888"/>
    <weight gauge="cleared" is="8045 4541 13567 13935 25900 16727"/>
    <weight gauge="all-promise" is="33944 28422 7379 7145 6072 2787"/>
    <weight gauge="held" is="21827 11842 5586 4462 2458 1509"/>
    <weight gauge="enough" is="16570 8743 645 3253 1700 1043"/>
    <weight gauge="infantry" is="320 363 350 51 169 83"/>
    <weight gauge="defenders" is="-7 -111 -225 -306 -187 -122"/>
    <weight gauge="guns" is="40 40 40 400 398 244"/>
    <weight gauge="defending-guns" is="-7 -23 -21 -36 -7 -7"/>
    <weight gauge="armour" is="581 720 642 743 491 197"/>
    <weight gauge="odds" is="30 30 205 494 678 570"/>
    <weight gauge="unshelled" is="10 10 85 83 10 10"/>
    <weight gauge="defenders-unshelled" is="-164 -99 -81 -14 -7 -16"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16"
         base="-5214 -4846 -7863 -9786 -10822 -6952">
    <weight gauge="infantry" is="921 815 626 290 239 143"/>
    <weight gauge="defenders" is="-923 -693 -540 -409 -260 -164"/>
    <weight gauge="guns" is="40 40 40 340 385 237"/>
    <weight gauge="defending-guns" is="-117 -127 -76 -63 -19 -9"/>
    <weight gauge="armour" is="378 479 661 600 498 263"/>
    <weight gauge="odds" is="30 70 604 845 955 703"/>
  </model>
</estimate>
