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
         base="-8505 -9933 -7759 -6086 -4546 -2177"
         tide="1 39 -77 -81 127 106 -64 -38 -30 -21 32 11">
    <weight gauge="time-to-spare" is="4134 13121 9190 1851 1851 1851"/>
    <weight gauge="ordered" is="10669 14061 13187 5440 2486 1991"/>
    <weight gauge="unhindered" is="5977 13907 10155 3788 2173 1522"/>
    <weight gauge="close-share" is="13314 6594 2875 927 859 859"/>
    <weight gauge="wide-share" is="2856 1238 1238 1319 1362 1238"/>
    <weight gauge="promise" is="946 946 946 946 946 946"/>
    <weight gauge="cleared" is="18317 20874 21708 19897 15445 9645"/>
    <weight gauge="all-promise" is="19425 16205 5734 1948 1118 1063"/>
    <weight gauge="held" is="19326 9627 2387 1221 735 551"/>
    <weight gauge="enough" is="16421 9352 3265 1244 963 842"/>
    <weight gauge="infantry" is="108 176 120 102 100 60"/>
    <weight gauge="defenders" is="-51 -146 -172 -170 -114 -71"/>
    <weight gauge="guns" is="38 38 79 195 196 120"/>
    <weight gauge="defending-guns" is="-6 -6 -23 -43 -46 -30"/>
    <weight gauge="armour" is="2608 2105 2000 2000 2000 2000"/>
    <weight gauge="odds" is="32 173 307 411 314 195"/>
    <weight gauge="unshelled" is="10 13 10 15 22 13"/>
    <weight gauge="defenders-unshelled" is="-208 -140 -92 -84 -29 -16"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16"
         base="-2038 -2937 -1697 -1930 -2336 264">
    <weight gauge="infantry" is="560 550 311 204 208 91"/>
    <weight gauge="defenders" is="-1099 -858 -576 -418 -254 -146"/>
    <weight gauge="guns" is="38 38 103 154 327 201"/>
    <weight gauge="defending-guns" is="-84 -77 -62 -73 -119 -58"/>
    <weight gauge="armour" is="2610 2096 2000 2000 2000 2000"/>
    <weight gauge="odds" is="32 153 151 255 105 32"/>
  </model>
</estimate>
