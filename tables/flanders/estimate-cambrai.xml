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
         base="-10160 -10097 -9293 -17814 -16571 -11825"
         tide="0 -13 25 -34 9 49 -26 -36 -3 79 -56 14 -12">
    <weight gauge="time-to-spare" is="10142 1218 1218 1218 1218 1394"/>
    <weight gauge="ordered" is="895 8459 25963 30910 31833 21379"/>
    <weight gauge="unhindered" is="1332 7759 8343 20532 30957 20631"/>
    <weight gauge="close-share" is="18324 17407 2567 871 871 967"/>
    <weight gauge="wide-share" is="9830 1066 1066 1066 1066 1066"/>
    <weight gauge="promise" is="919 919 919 919 919 1589"/>
    <weight gauge="cleared" is="1579 1579 1579 1579 1579 1579"/>
    <weight gauge="all-promise" is="56561 70502 36757 1482 1482 2368"/>
    <weight gauge="held" is="23746 11765 3800 3808 2708 1662"/>
    <weight gauge="enough" is="17460 7499 695 695 703 708"/>
    <weight gauge="infantry" is="69 204 249 545 609 338"/>
    <weight gauge="defenders" is="-8 -8 -274 -250 -8 -8"/>
    <weight gauge="guns" is="40 40 40 40 40 40"/>
    <weight gauge="defending-guns" is="-27 -65 -69 -89 -160 -99"/>
    <weight gauge="armour" is="488 485 649 855 104 104"/>
    <weight gauge="odds" is="34 34 273 1207 957 667"/>
    <weight gauge="unshelled" is="50 54 92 48 80 13"/>
    <weight gauge="defenders-unshelled" is="-229 -50 -7 -7 -7 -7"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16"
         base="-6814 -6434 -3839 -13073 -10395 -7528">
    <weight gauge="infantry" is="982 986 802 768 671 107"/>
    <weight gauge="defenders" is="-790 -624 -769 -384 -8 -8"/>
    <weight gauge="guns" is="68 51 40 43 40 40"/>
    <weight gauge="defending-guns" is="-204 -262 -219 -221 -359 -203"/>
    <weight gauge="armour" is="663 670 833 969 104 104"/>
    <weight gauge="odds" is="34 34 99 1122 988 1145"/>
  </model>
</estimate>
