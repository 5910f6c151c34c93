// Tapbank's case. Not yet printed: measure your own parts first. Lengths are in millimetres.
// The origin is the inside's front left corner, on the floor.

part = "picture"; // [base, lid, drawer, picture, clashes]

/* [Your parts] */
screen = 1.3; // [0.96, 1.3, 2.42]
// Open, for three AA cells side by side. One for AAA is smaller, and fits the same drawer.
holder = [58, 48, 17];
// Half size, 400 holes
breadboard = [55, 83, 9.5];
reader_board = [40, 60];
// Round push buttons that are held by a nut
button_hole = 12.3;
button_nut = 17;
button_depth = 22;
piezo_diameter = 12;
// A rocker switch that snaps into the back wall
switch_hole = [13.7, 9];
// A pin header, a jumper's plug and the bend of its wire
plug_depth = 22;

/* [The box] */
inside = [172, 104, 48];
wall = 2;
// Play round each part
fit = 0.4;
// For four M3 x 10 countersunk self-tapping screws
screw_pilot = 2.5;

/* [Sizes that follow from the choices above] */
screen_board = screen == 2.42 ? [72, 44] : screen == 1.3 ? [35.5, 33.7] : [27.5, 28];
screen_window = screen == 2.42 ? [58, 30.5] : screen == 1.3 ? [31.5, 17] : [24, 13.5];
// From the face of the glass to the back of the board
screen_depth = screen == 2.42 ? 5.5 : 3;
// How far the picture's middle is from the board's, towards the back
screen_shift = screen == 2.42 ? 0 : 2;
// Makers place the 2.42 inch picture differently, so that board gets room to move and no brackets.
screen_play = screen == 2.42 ? 4 : 0;

/* [Hidden] */
$fn = 32;
hair = 0.01;
fence_wall = 1.6;
post = 3.5;
// Room for the solder joints between a board and the lid
joints = 1.6;
engraving = 0.6;

// The pegs that join one breadboard to the next
pegs = 1;
breadboard_at = [96, inside.y - breadboard.y / 2 - pegs - fit];
pico_board = [21, 51];
// Its pins stand in rows 1 to 20 of 30.
pico_at = breadboard_at + [0, 5 * 2.54];
pico_top = breadboard.z + 2.5 + 1;
usb_height = pico_top + 1.3;

// Each side of the drawer is a spring, whose catch clicks in behind the wall.
spring = 22;
catch = 0.8;
// Room for a spring to bend inwards
flex = 1.4;
drawer_size = [holder.x + 2 * fit + fence_wall, holder.y + 2 * (flex + fence_wall), 10];
drawer_y = inside.y / 2;
holder_at = [fit + holder.x / 2, drawer_y];

screen_at = [49, 66];
piezo_at = [104, 13];
switch_at = [34, 16];
button_places = [for (i = [-1.5:1.5]) [screen_at.x + i * (button_nut + 3), 13]];
// Nothing lies under the antenna: metal there would shorten its range.
antenna_at = [146, inside.y / 2];
reader_at = antenna_at + [0, (reader_board.y - reader_board.x) / 2];

module slab(size, from, to) translate([0, 0, from]) linear_extrude(to - from) square([size.x, size.y], center = true);
module rod(diameter, from, to) translate([0, 0, from]) cylinder(d = diameter, h = to - from);
module at_corners() for (x = [post, inside.x - post], y = [post, inside.y - post]) translate([x, y]) children();
module outline(grow) hull() at_corners() circle(post + grow);
module across_drawer() translate([0, drawer_y]) { children(); mirror([0, 1]) children(); }
module in_back_wall(x, z) translate([x, inside.y, z]) rotate([-90, 0, 0]) children();

// Four corner brackets, which leave the sides open for wires.
module fence(size, height) linear_extrude(height) difference() {
    offset(delta = fit + fence_wall) square([size.x, size.y], center = true);
    offset(delta = fit) square([size.x, size.y], center = true);
    square([size.x - 12, 2 * size.y], center = true);
    square([2 * size.x, size.y - 12], center = true);
}

module base() difference() {
    union() {
        difference() {
            translate([0, 0, -wall]) linear_extrude(inside.z + wall) outline(wall);
            linear_extrude(inside.z + 1) outline(0);
        }
        at_corners() rod(2 * post + 1, -hair, inside.z);
        translate([breadboard_at.x, breadboard_at.y, -hair]) fence(breadboard + [2, 2, 0] * pegs, 3);
        across_drawer() runner();
    }
    at_corners() rod(screw_pilot, inside.z - 12, inside.z + 1);
    // Wide enough for the plug's body, since the socket lies back from the wall.
    in_back_wall(pico_at.x, usb_height) slab([16, 12], -0.1, wall + 1);
    in_back_wall(switch_at.x, switch_at.y) slab(switch_hole, -1, wall + 1);
    // Open up to the lid, so that it prints with no bridge.
    translate([-wall / 2, drawer_y]) slab([wall + 2 * hair, drawer_size.y + 2 * fit], 0, inside.z + 1);
}

// Guides the drawer, holds it down under a sloping lip, and stops it.
module runner() {
    side = drawer_size.y / 2 + fit;
    lip = fence_wall;
    top = drawer_size.z;
    translate([8, 0]) rotate([90, 0, 90]) linear_extrude(drawer_size.x - 8 + fit + wall) polygon([
        [side, -hair], [side + wall, -hair], [side + wall, top + lip + 1],
        [side - lip, top + lip + 1], [side - lip, top + lip], [side, top],
    ]);
    translate([drawer_size.x + fit, side - 6, -hair]) cube([wall, 6 + hair, top]);
}

module drawer() {
    half = drawer_size.y / 2;
    translate([-wall, drawer_y - half]) cube([wall, drawer_size.y, inside.z - fit]);
    translate([-hair, drawer_y - half + fence_wall + flex]) cube([drawer_size.x, holder.y, fence_wall]);
    // The handle is low, to pull in line with the drawer's floor.
    translate([-wall + hair, drawer_y + 12]) rotate([90, 0]) linear_extrude(24)
        polygon([[0, 0], [-12, 0], [-12, 9], [-9.5, 9], [-9.5, 2.5], [0, 2.5]]);
    across_drawer() {
        translate([spring, 0]) cube([drawer_size.x - spring, half - hair, fence_wall]);
        linear_extrude(drawer_size.z) {
            translate([0.6, half - fence_wall]) square([drawer_size.x - 0.6, fence_wall]);
            polygon([[0.6, half - hair], [0.6, half + fit], [1.6, half + fit + catch], [2.4, half + fit + catch], [6, half - hair]]);
        }
        // Low, so that the holder's leads pass over it.
        translate([drawer_size.x - fence_wall, 0]) cube([fence_wall, half - hair, 4]);
    }
}

// The lid's underside is at height 0.
module lid(marked = true) difference() {
    union() {
        linear_extrude(wall) outline(wall);
        translate([0, 0, hair]) mirror([0, 0, 1]) under_lid();
    }
    at_corners() {
        rod(3.3, -1, wall + 1);
        translate([0, 0, wall - 1.4]) cylinder(d1 = 3.2, d2 = 6.2, h = 1.5);
    }
    translate(screen_at + [0, screen_shift]) hull() {
        slab(screen_window, -hair, hair);
        slab(screen_window + [2, 2] * wall, wall, wall + hair);
    }
    for (place = button_places) translate(place) rod(button_hole, -1, wall + 1);
    translate(piezo_at) {
        rod(2, -1, wall + 1);
        for (angle = [0:60:359]) rotate(angle) translate([3.4, 0]) rod(1.6, -1, wall + 1);
    }
    if (marked) translate([0, 0, wall - engraving]) linear_extrude(1) markings();
}

module under_lid() {
    linear_extrude(2.5) difference() {
        outline(-fit);
        outline(-fit - fence_wall);
        at_corners() square(2 * post + 3, center = true);
    }
    if (screen_play == 0) translate(screen_at) fence(screen_board, joints + 3);
    translate(reader_at) {
        fence(reader_board, joints + 3);
        for (side = [-1, 1]) translate([side * (reader_board.x / 2 - 1), 0]) slab([2, reader_board.y - 16], 0, joints);
    }
    translate(piezo_at) linear_extrude(5) difference() {
        circle(d = piezo_diameter + fit + 2 * fence_wall);
        circle(d = piezo_diameter + fit);
    }
}

module stroke(points) for (i = [1:len(points) - 1]) hull() for (p = [points[i - 1], points[i]]) translate(p) circle(0.7, $fn = 12);

module markings() {
    // These are the names that the screen uses.
    names = ["Back", "Up", "Down", "OK"];
    for (i = [0:3]) translate(button_places[i] + [0, button_nut / 2 + 2.5])
        text(names[i], size = 4.4, font = "Liberation Sans:style=Bold", halign = "center", $fn = 12);
    translate(antenna_at) {
        difference() {
            offset(4) square([42, 68], center = true);
            offset(3) square([42, 68], center = true);
        }
        circle(2.5);
        for (radius = [7, 12, 17], angle = [0, 180])
            stroke([for (a = [-40:10:40]) radius * [cos(a + angle), sin(a + angle)]]);
    }
}

// The room that each part takes, with its plugs.
part_count = 10;
module fitted(index) {
    under = inside.z - 2 * hair;
    board = under - joints;
    if (index == 0) {
        color("ivory") translate(breadboard_at) slab(breadboard, hair, breadboard.z);
        color("seagreen") translate(pico_at) slab(pico_board, breadboard.z, pico_top);
        color("silver") translate(pico_at + [0, pico_board.y / 2 - 1.5]) slab([8, 5.6], pico_top, pico_top + 2.6);
        color("dimgray") translate(pico_at + [0, pico_board.y / 2 + 12.3]) slab([12, 22], usb_height - 4, usb_height + 4);
        color("orange", 0.35) for (side = [-1, 1]) translate(breadboard_at + [side * 19, 0])
            slab([15, 76], breadboard.z + hair, breadboard.z + plug_depth);
    }
    if (index == 1) color("dimgray") translate(holder_at) slab(holder, fence_wall + 2 * hair, fence_wall + holder.z);
    if (index == 2) color("firebrick") in_back_wall(switch_at.x, switch_at.y) {
        slab(switch_hole - [fit, fit], -16, wall + 1);
        slab(switch_hole + [1.5, 1.5], wall + hair, wall + 2);
    }
    if (index == 3) color("royalblue") translate(reader_at) {
        slab(reader_board, board - 5, board);
        translate([0, reader_board.y / 2 - 2]) slab([21, 2.6], board - 1.6 - plug_depth, board - 1);
    }
    if (index == 4) color("midnightblue") translate(screen_at) {
        room = screen_board + [2, 2] * screen_play;
        plugs = [18, 2.6] + [2, 2] * screen_play;
        lowest = under - screen_depth - plug_depth;
        slab(room, under - screen_depth - 2, under);
        translate([0, (room.y - plugs.y) / 2 - 0.2]) slab(plugs, lowest, board);
        if (screen == 2.42) translate([(plugs.y - room.x) / 2 + 0.2, 0]) rotate(90) slab(plugs, lowest, board);
    }
    if (index == 5) color("dimgray") translate(piezo_at) rod(piezo_diameter, under - 12, under);
    if (index >= 6) color("gold") translate(button_places[index - 6]) {
        rod(button_nut, under - 3, under);
        rod(button_hole - 0.3, under - button_depth, inside.z + wall + 5);
        rod(button_nut - 1, inside.z + wall + 2 * hair, inside.z + wall + 2.5);
    }
}

module closed_lid(marked = true) translate([0, 0, inside.z + hair]) lid(marked);
module closed_drawer() translate([0, 0, hair]) drawer();
module lid_with_parts() {
    color("lightsteelblue") render() closed_lid();
    for (index = [3:part_count - 1]) fitted(index);
}
module base_with_parts(pulled) {
    color("lightsteelblue") render() base();
    translate([-pulled, 0]) {
        color("lightskyblue") render() closed_drawer();
        fitted(1);
    }
    for (index = [2, 0]) fitted(index);
}

// What the drawer and its cells sweep on the way out. The catches are left out: they bend.
module drawers_path() translate([(drawer_size.x - 20) / 2, drawer_y]) {
    slab([drawer_size.x + 20, drawer_size.y], hair, drawer_size.z + hair);
    slab([drawer_size.x + 20, holder.y], hair, fence_wall + holder.z + fit);
}

// Empty when nothing collides.
module clashes() {
    intersection() { base(); union() { closed_lid(false); closed_drawer(); drawers_path(); } }
    intersection() { closed_lid(false); closed_drawer(); }
    intersection() { drawers_path(); for (a = [0:part_count - 1]) if (a != 1) fitted(a); }
    intersection() {
        for (a = [0:part_count - 1]) fitted(a);
        union() { base(); closed_lid(false); closed_drawer(); }
    }
    for (a = [0:part_count - 2]) intersection() {
        fitted(a);
        for (b = [a + 1:part_count - 1]) fitted(b);
    }
}

if (part == "base") translate([0, 0, wall]) base();
if (part == "lid") translate([0, inside.y, wall]) rotate([180, 0, 0]) lid();
if (part == "drawer") drawer();
if (part == "clashes") clashes();
if (part == "picture") {
    lid_with_parts();
    color("navy") translate([0, 0, inside.z + wall - engraving]) linear_extrude(engraving + 0.1) markings();
    base_with_parts(0);
    translate([inside.x + 85, 0, 0]) {
        translate([0, 2 * inside.y + 35, inside.z + 25]) rotate([180, 0, 0]) lid_with_parts();
        base_with_parts(50);
    }
}
