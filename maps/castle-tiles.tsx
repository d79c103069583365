<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="castle-tiles" tilewidth="64" tileheight="64" tilecount="33" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="64" height="64" source="../assets/house/castle/tiles/battlement.svg"/>
 </tile>
 <tile id="1">
  <image width="64" height="64" source="../assets/house/castle/tiles/coping-bottom.svg"/>
 </tile>
 <tile id="2">
  <image width="64" height="64" source="../assets/house/castle/tiles/coping-bottom-left.svg"/>
 </tile>
 <tile id="3">
  <image width="64" height="64" source="../assets/house/castle/tiles/coping-bottom-right.svg"/>
 </tile>
 <tile id="4">
  <image width="64" height="64" source="../assets/house/castle/tiles/coping-left.svg"/>
 </tile>
 <tile id="5">
  <image width="64" height="64" source="../assets/house/castle/tiles/coping-right.svg"/>
 </tile>
 <tile id="6">
  <image width="64" height="64" source="../assets/house/castle/tiles/coping-top.svg"/>
 </tile>
 <tile id="7">
  <image width="64" height="64" source="../assets/house/castle/tiles/coping-top-left.svg"/>
 </tile>
 <tile id="8">
  <image width="64" height="64" source="../assets/house/castle/tiles/coping-top-right.svg"/>
 </tile>
 <tile id="9">
  <image width="64" height="64" source="../assets/house/castle/tiles/curtain-wall.svg"/>
 </tile>
 <tile id="10">
  <image width="64" height="64" source="../assets/house/castle/tiles/curtain-wall-foot.svg"/>
 </tile>
 <tile id="11" type="footprint">
  <image width="64" height="64" source="../assets/house/castle/tiles/flagstone.svg"/>
 </tile>
 <tile id="12" type="footprint">
  <image width="64" height="64" source="../assets/house/castle/tiles/flagstone-2.svg"/>
 </tile>
 <tile id="13" type="footprint">
  <image width="64" height="64" source="../assets/house/castle/tiles/flagstone-mossy.svg"/>
 </tile>
 <tile id="14">
  <image width="64" height="64" source="../assets/house/castle/tiles/floor-ballroom.svg"/>
 </tile>
 <tile id="15">
  <image width="64" height="64" source="../assets/house/castle/tiles/floor-billiard-room.svg"/>
 </tile>
 <tile id="16">
  <image width="64" height="64" source="../assets/house/castle/tiles/floor-dining-room.svg"/>
 </tile>
 <tile id="17">
  <image width="64" height="64" source="../assets/house/castle/tiles/floor-hall.svg"/>
 </tile>
 <tile id="18">
  <image width="64" height="64" source="../assets/house/castle/tiles/floor-kitchen.svg"/>
 </tile>
 <tile id="19">
  <image width="64" height="64" source="../assets/house/castle/tiles/grass.svg"/>
 </tile>
 <tile id="20">
  <image width="64" height="64" source="../assets/house/castle/tiles/moat.svg"/>
 </tile>
 <tile id="21">
  <image width="64" height="64" source="../assets/house/castle/tiles/moat-2.svg"/>
 </tile>
 <tile id="22">
  <image width="64" height="64" source="../assets/house/castle/tiles/side-battlement.svg"/>
 </tile>
 <tile id="23">
  <image width="64" height="64" source="../assets/house/castle/tiles/wall-ballroom.svg"/>
 </tile>
 <tile id="24">
  <image width="64" height="64" source="../assets/house/castle/tiles/wall-ballroom-foot.svg"/>
 </tile>
 <tile id="25">
  <image width="64" height="64" source="../assets/house/castle/tiles/wall-billiard-room.svg"/>
 </tile>
 <tile id="26">
  <image width="64" height="64" source="../assets/house/castle/tiles/wall-billiard-room-foot.svg"/>
 </tile>
 <tile id="27">
  <image width="64" height="64" source="../assets/house/castle/tiles/wall-dining-room.svg"/>
 </tile>
 <tile id="28">
  <image width="64" height="64" source="../assets/house/castle/tiles/wall-dining-room-foot.svg"/>
 </tile>
 <tile id="29">
  <image width="64" height="64" source="../assets/house/castle/tiles/wall-hall.svg"/>
 </tile>
 <tile id="30">
  <image width="64" height="64" source="../assets/house/castle/tiles/wall-hall-foot.svg"/>
 </tile>
 <tile id="31">
  <image width="64" height="64" source="../assets/house/castle/tiles/wall-kitchen.svg"/>
 </tile>
 <tile id="32">
  <image width="64" height="64" source="../assets/house/castle/tiles/wall-kitchen-foot.svg"/>
 </tile>
</tileset>
