// Tapbank's case. Not yet printed: measure your own parts first. Lengths are in millimetres.
// The origin is the inside's front left corner, on the floor.

part = "picture"; // [base, lid, picture, clashes]

/* [Your parts] */
screen = 0.96; // [0.96, 1.3]
cells = "AA"; // [AA, AAA]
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
inside = [148, 92, 30];
wall = 2;
// Play round each part
fit = 0.4;
// For four M3 x 10 countersunk self-tapping screws
screw_pilot = 2.5;

/* [Sizes that follow from the choices above] */
screen_board = screen == 1.3 ? [35.5, 33.7] : [27.5, 28];
screen_window = screen == 1.3 ? [31.5, 17] : [24, 13.5];
// How far the picture's middle is from the board's, towards the pins
screen_shift = 2;
holder = cells == "AA" ? [58, 48, 17] : [53, 38, 13];

/* [Hidden] */
$fn = 32;
hair = 0.01;
fence_wall = 1.6;
post = 3.5;
// Room for the solder joints between a board and the lid
joints = 1.6;
engraving = 0.6;

pico_board = [21, 51];
pico_lift = 4.5;
pico_at = [80, inside.y - pico_board.y / 2 - fit];
usb_height = pico_lift - 1.3;
holder_at = [34, 49];
screen_at = [46, 67];
piezo_at = [15, 67];
switch_at = [19, inside.z / 2];
button_places = [for (i = [0:3]) [18 + i * (button_nut + 2), 13]];
// Nothing lies under the antenna: metal there would shorten its range.
antenna_at = [117, inside.y / 2];
reader_at = antenna_at + [0, (reader_board.y - reader_board.x) / 2];

module slab(size, from, to) translate([0, 0, from]) linear_extrude(to - from) square([size.x, size.y], center = true);
module rod(diameter, from, to) translate([0, 0, from]) cylinder(d = diameter, h = to - from);
module at_corners() for (x = [post, inside.x - post], y = [post, inside.y - post]) translate([x, y]) children();
module at_pico_holes() for (x = [-5.7, 5.7], y = [-23.5, 23.5]) translate(pico_at + [x, y]) children();
module outline(grow) hull() at_corners() circle(post + grow);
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
        at_pico_holes() rod(4, -hair, pico_lift);
        translate([holder_at.x, holder_at.y, -hair]) fence(holder, 8);
    }
    at_corners() rod(screw_pilot, inside.z - 12, inside.z + 1);
    at_pico_holes() rod(1.7, -1, pico_lift + 1);
    in_back_wall(pico_at.x, usb_height + 0.5) slab([12.5, 8], -0.1, wall + 1);
    in_back_wall(switch_at.x, switch_at.y) slab(switch_hole, -1, wall + 1);
    // The Pico lies pins up, so a pen reaches BOOTSEL through the floor.
    hull() for (x = [-3.5, 3.5]) translate(pico_at + [x, pico_board.y / 2 - 12.5]) rod(5, -wall - 1, 1);
}

// The lid's underside is at height 0.
module lid() difference() {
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
    translate([0, 0, wall - engraving]) linear_extrude(1) markings();
}

module under_lid() {
    linear_extrude(2.5) difference() {
        outline(-fit);
        outline(-fit - fence_wall);
        at_corners() square(2 * post + 3, center = true);
    }
    translate(screen_at) fence(screen_board, joints + 3);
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
    // back, up, down, and the K of OK
    symbols = [
        [[-2.5, -2.5], [2.5, 2.5], [0, 0], [-2.5, 2.5], [2.5, -2.5]],
        [[-3, -1.5], [0, 2], [3, -1.5]],
        [[-3, 1.5], [0, -2], [3, 1.5]],
        [[1.5, 2.5], [1.5, -2.5], [1.5, -0.3], [4.7, 2.5], [2.6, 0.3], [4.7, -2.5]],
    ];
    for (i = [0:3]) translate(button_places[i] + [0, button_nut / 2 + 5]) stroke(symbols[i]);
    translate(button_places[3] + [-3.2, button_nut / 2 + 5]) stroke([for (a = [0:30:360]) [2 * cos(a), 2.5 * sin(a)]]);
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
    if (index == 0) color("seagreen") translate(pico_at) {
        slab(pico_board, pico_lift + hair, pico_lift + 1);
        for (x = [-8.9, 8.9]) translate([x, 0]) slab([2.6, 51], pico_lift + 0.5, pico_lift + 1 + plug_depth);
        translate([0, pico_board.y / 2 - 1.5]) slab([7.3, 5.6], usb_height - 1.4, pico_lift + 0.5);
    }
    if (index == 1) color("dimgray") translate(holder_at) slab(holder, hair, holder.z);
    if (index == 2) color("firebrick") in_back_wall(switch_at.x, switch_at.y) {
        slab(switch_hole - [fit, fit], -16, wall + 1);
        slab(switch_hole + [1.5, 1.5], wall + hair, wall + 2);
    }
    if (index == 3) color("royalblue") translate(reader_at) {
        slab(reader_board, board - 5, board);
        translate([0, reader_board.y / 2 - 2]) slab([21, 2.6], board - 1.6 - plug_depth, board - 1);
    }
    if (index == 4) color("midnightblue") translate(screen_at) {
        slab(screen_board, board - 3, under);
        translate([0, screen_board.y / 2 - 1.5]) slab([18, 2.6], board - 1.2 - plug_depth, board);
    }
    if (index == 5) color("dimgray") translate(piezo_at) rod(piezo_diameter, under - 12, under);
    if (index >= 6) color("gold") translate(button_places[index - 6]) {
        rod(button_nut, under - 3, under);
        rod(button_hole - 0.3, under - button_depth, inside.z + wall + 5);
        rod(button_nut - 1, inside.z + wall + 2 * hair, inside.z + wall + 2.5);
    }
}

module closed_lid() translate([0, 0, inside.z + hair]) lid();
module lid_with_parts() {
    color("lightsteelblue") render() closed_lid();
    for (index = [3:part_count - 1]) fitted(index);
}
module base_with_parts() {
    color("lightsteelblue") render() base();
    for (index = [0:2]) fitted(index);
}

// Empty when nothing collides.
module clashes() {
    intersection() { base(); closed_lid(); }
    for (a = [0:part_count - 1]) intersection() {
        fitted(a);
        union() {
            base();
            closed_lid();
            for (b = [0:part_count - 1]) if (b > a) fitted(b);
        }
    }
}

if (part == "base") translate([0, 0, wall]) base();
if (part == "lid") translate([0, inside.y, wall]) rotate([180, 0, 0]) lid();
if (part == "clashes") clashes();
if (part == "picture") {
    base_with_parts();
    lid_with_parts();
    translate([inside.x + 25, 0, 0]) {
        base_with_parts();
        translate([0, 2 * inside.y + 25, inside.z + 25]) rotate([180, 0, 0]) lid_with_parts();
    }
    color("navy") translate([0, 0, inside.z + wall - engraving]) linear_extrude(engraving + 0.1) markings();
}
