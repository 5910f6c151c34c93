/* Runs the Cortex-M0+ instructions that need no model of a peripheral, on rp2040py's own registers and memory.
 * It stops before any other instruction, having changed nothing for it. See accelerator.py. */

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef uint32_t u32;

/* _State in accelerator.py must have the same layout. */
typedef struct {
    u32 *r;
    uint8_t *rom, *flash, *ram;
    double timer_ns, ns_per_cycle;
    int64_t budget, cycles;
    u32 apsr, masked, interrupt_pending;
    u32 dividend, divisor, quotient, remainder, divider_status, spin_locks;
} State;

enum { SP = 13, LR, PC };
enum { NOT_OURS = 0 }; /* This is returned in place of the cycles of an instruction that is left to rp2040py. */
enum { ROM_SIZE = 0x4000, FLASH = 0x10000000, FLASH_SIZE = 0x1000000, RAM = 0x20000000, RAM_SIZE = 0x42000 };
enum { TIMER_HIGH = 0x40054024, TIMER_LOW = 0x40054028 };
enum { CPU_ID = 0, DIVIDER = 0x60, QUOTIENT = 0x70, REMAINDER = 0x74, DIVIDER_STATUS = 0x78, SPIN_LOCKS = 0x100 };
#define SIO 0xD0000000u
#define INLINE static inline __attribute__((always_inline))

typedef struct { bool n, z, c, v; } Flags;

INLINE uint8_t *in_ram(State *s, u32 at, u32 size) { return at - RAM <= RAM_SIZE - size ? s->ram + (at - RAM) : 0; }

INLINE uint8_t *in_memory(State *s, u32 at, u32 size) {
    if (at - FLASH <= FLASH_SIZE - size) return s->flash + (at - FLASH);
    return at <= ROM_SIZE - size ? s->rom + at : in_ram(s, at, size);
}

/* The timer, the divider and the spin locks are here because MicroPython uses them all the time. */
static int read_register(State *s, u32 at, u32 *into) {
    u32 offset = at - SIO, lock = 1u << (offset / 4 & 31);
    if (at == TIMER_LOW || at == TIMER_HIGH) {
        uint64_t us = (s->timer_ns + s->cycles * s->ns_per_cycle) / 1000;
        *into = at == TIMER_LOW ? us : us >> 32;
        return 4;
    }
    if (offset == CPU_ID) *into = 0;
    else if (offset - DIVIDER < 16) *into = offset & 4 ? s->divisor : s->dividend;
    else if (offset == QUOTIENT) *into = s->quotient, s->divider_status &= ~2;
    else if (offset == REMAINDER) *into = s->remainder;
    else if (offset == DIVIDER_STATUS) *into = s->divider_status;
    else if (offset - SPIN_LOCKS < 128) *into = lock & ~s->spin_locks, s->spin_locks |= lock;
    else return NOT_OURS;
    return 1;
}

static int write_register(State *s, u32 at, u32 value) {
    u32 offset = at - SIO;
    if (offset - SPIN_LOCKS < 128) {
        s->spin_locks &= ~(1u << (offset / 4 & 31));
        return 1;
    }
    if (offset - DIVIDER < 16) {
        *(offset & 4 ? &s->divisor : &s->dividend) = value;
        int64_t a = offset & 8 ? (int64_t)(int32_t)s->dividend : s->dividend;
        int64_t b = offset & 8 ? (int64_t)(int32_t)s->divisor : s->divisor;
        s->quotient = b ? a / b : a < 0 ? 1 : -1;
        s->remainder = b ? a % b : a;
    } else if (offset == QUOTIENT) s->quotient = value;
    else if (offset == REMAINDER) s->remainder = value;
    else return NOT_OURS;
    s->divider_status = 3;
    return 1;
}

INLINE int load(State *s, u32 at, u32 size, bool with_sign, u32 *into) {
    if (at & (size - 1)) return NOT_OURS;
    uint8_t *place = in_memory(s, at, size);
    if (!place) return size == 4 ? read_register(s, at, into) : NOT_OURS;
    u32 value = 0;
    memcpy(&value, place, size);
    *into = !with_sign ? value : size == 1 ? (u32)(int8_t)value : (u32)(int16_t)value;
    return 2;
}

INLINE int store(State *s, u32 at, u32 size, u32 value) {
    if (at & (size - 1)) return NOT_OURS;
    uint8_t *place = in_ram(s, at, size);
    if (!place) return size == 4 ? write_register(s, at, value) : NOT_OURS;
    memcpy(place, &value, size);
    return 2;
}

/* Runs PUSH, POP, LDM and STM. `list` has a bit for each register. */
INLINE int move_many(u32 *r, u32 list, uint8_t *place, bool loading) {
    int cycles = 1;
    for (; list; list &= list - 1, place += 4, cycles++) {
        u32 *reg = r + __builtin_ctz(list);
        loading ? memcpy(reg, place, 4) : memcpy(place, reg, 4);
    }
    return cycles;
}

INLINE u32 tested(Flags *f, u32 value) {
    f->n = value >> 31, f->z = !value;
    return value;
}

INLINE u32 add(Flags *f, u32 a, u32 b, bool carry) {
    uint64_t sum = (uint64_t)a + b + carry;
    f->c = sum >> 32, f->v = (~(a ^ b) & (a ^ (u32)sum)) >> 31;
    return tested(f, sum);
}

INLINE u32 left(Flags *f, u32 value, u32 by) {
    uint64_t wide = by > 32 ? 0 : (uint64_t)value << by;
    if (by) f->c = wide >> 32 & 1;
    return tested(f, wide);
}

INLINE u32 right(Flags *f, int64_t value, u32 by) {
    by = by > 33 ? 33 : by;
    if (by) f->c = value >> (by - 1) & 1;
    return tested(f, value >> by);
}

INLINE bool holds(Flags *f, u32 condition) {
    switch (condition >> 1) {
    case 0: return f->z ^ (condition & 1);
    case 1: return f->c ^ (condition & 1);
    case 2: return f->n ^ (condition & 1);
    case 3: return f->v ^ (condition & 1);
    case 4: return (f->c && !f->z) ^ (condition & 1);
    case 5: return (f->n == f->v) ^ (condition & 1);
    default: return (f->n == f->v && !f->z) ^ (condition & 1);
    }
}

INLINE int calculate(Flags *f, u32 operation, u32 *d, u32 m) {
    switch (operation) {
    case 0: *d = tested(f, *d & m); break;
    case 1: *d = tested(f, *d ^ m); break;
    case 2: *d = left(f, *d, m & 255); break;
    case 3: *d = right(f, *d, m & 255); break;
    case 4: *d = right(f, (int32_t)*d, m & 255); break;
    case 5: *d = add(f, *d, m, f->c); break;
    case 6: *d = add(f, *d, ~m, f->c); break;
    case 7: /* ROR */
        *d = tested(f, *d >> (m & 31) | *d << (-m & 31));
        if (m & 255) f->c = f->n;
        break;
    case 8: tested(f, *d & m); break;
    case 9: *d = add(f, 0, ~m, 1); break;
    case 10: add(f, *d, ~m, 1); break;
    case 11: add(f, *d, m, 0); break;
    case 12: *d = tested(f, *d | m); break;
    case 13: *d = tested(f, *d * m); break;
    case 14: *d = tested(f, *d & ~m); break;
    default: *d = tested(f, ~m);
    }
    return 1;
}

/* Runs ADD, CMP, MOV, BX and BLX, on any register. */
INLINE int use_high_registers(u32 *r, Flags *f, u32 op, u32 *next) {
    u32 d = (op >> 4 & 8) | (op & 7), m = op >> 3 & 15, kind = op >> 8 & 3;
    u32 value = m == PC ? *next + 2 : r[m];
    if (kind == 3) {
        if (m == PC || op & 7 || (op & 0x80 && m == LR)) return NOT_OURS; /* no compiler makes these */
        if (value >> 28 == 15) return NOT_OURS; /* This is a return from an exception. */
        if (op & 0x80) r[LR] = *next | 1;
        *next = value & ~1;
        return 2;
    }
    if (kind == 1) return m == PC || d == PC ? NOT_OURS : (add(f, r[d], ~value, 1), 1);
    if (kind == 0) value += d == PC ? *next + 2 : r[d];
    if (d == PC) return *next = value & ~1, 2;
    r[d] = d == SP ? value & ~3 : value;
    return 1;
}

/* Unmasking an interrupt that waits is left to rp2040py, which then takes it. */
INLINE bool mask(State *s, u32 masked) { return masked || !s->interrupt_pending ? s->masked = masked, true : false; }

INLINE int miscellaneous(State *s, u32 *r, u32 op, u32 *next) {
    u32 *d = r + (op & 7), m = r[op >> 3 & 7], bytes = 4 * __builtin_popcount(op & 511), target;
    uint8_t *stack;
    switch (op >> 6 & 63) {
    case 0 ... 1: r[SP] += (op & 127) * 4; return 1;
    case 2 ... 3: r[SP] -= (op & 127) * 4; return 1;
    case 8: *d = (int16_t)m; return 1;
    case 9: *d = (int8_t)m; return 1;
    case 10: *d = (uint16_t)m; return 1;
    case 11: *d = (uint8_t)m; return 1;
    case 25: return (op & 0xFFEF) == 0xB662 ? mask(s, op >> 4 & 1) : NOT_OURS;
    case 40: *d = __builtin_bswap32(m); return 1;
    case 60: return op == 0xBF00; /* NOP */
    case 16 ... 23: /* PUSH. rp2040py charges nothing for LR */
        if (!(stack = in_ram(s, r[SP] - bytes, bytes))) return NOT_OURS;
        r[SP] -= bytes;
        return move_many(r, (op & 255) | (op & 256) << 6, stack, false) - (op >> 8 & 1);
    case 48 ... 55: /* POP */
        if (!(stack = in_ram(s, r[SP], bytes))) return NOT_OURS;
        if (op & 256) {
            memcpy(&target, stack + bytes - 4, 4);
            if (target >> 28 == 15) return NOT_OURS;
            *next = target & ~1;
        }
        r[SP] += bytes;
        return move_many(r, op & 255, stack, true) + (op >> 7 & 2);
    default: return NOT_OURS;
    }
}

INLINE int wide(State *s, u32 *r, u32 op, u32 second, u32 *next) {
    *next += 2;
    if (second >> 12 == 13 || second >> 12 == 15) { /* BL */
        u32 sign = op >> 10 & 1, j1 = second >> 13 & 1, j2 = second >> 11 & 1;
        r[LR] = *next | 1;
        *next += -sign << 24 | !(j1 ^ sign) << 23 | !(j2 ^ sign) << 22 | (op & 1023) << 12 | (second & 2047) << 1;
        return 3;
    }
    if (op == 0xF3BF && second == 0x8F5F) return 3; /* DMB */
    if (op == 0xF3EF && (second & 0xF0FF) == 0x8010) return r[second >> 8 & 15] = s->masked, 3;
    if ((op & 0xFFF0) == 0xF380 && second == 0x8810) return 3 * mask(s, r[op & 15] & 1);
    return NOT_OURS;
}

/* Runs one instruction, and returns its cycles as rp2040py counts them. */
INLINE int execute(State *s, u32 *r, Flags *f, const uint8_t *code, u32 *next) {
    u32 op = code[0] | code[1] << 8, byte = op & 255, five = op >> 6 & 31, bytes;
    u32 *d = r + (op & 7), n = r[op >> 3 & 7], *high = r + (op >> 8 & 7), third = r[five & 7];
    uint8_t *place;
    switch (op >> 9) {
    case 0 ... 3: *d = left(f, n, five); return 1;
    case 4 ... 7: *d = right(f, n, five ? five : 32); return 1;
    case 8 ... 11: *d = right(f, (int32_t)n, five ? five : 32); return 1;
    case 12: *d = add(f, n, third, 0); return 1;
    case 13: *d = add(f, n, ~third, 1); return 1;
    case 14: *d = add(f, n, five & 7, 0); return 1;
    case 15: *d = add(f, n, ~(five & 7), 1); return 1;
    case 16 ... 19: *high = tested(f, byte); return 1;
    case 20 ... 23: add(f, *high, ~byte, 1); return 1;
    case 24 ... 27: *high = add(f, *high, byte, 0); return 1;
    case 28 ... 31: *high = add(f, *high, ~byte, 1); return 1;
    case 32 ... 33: return calculate(f, five & 15, d, n);
    case 34 ... 35: return use_high_registers(r, f, op, next);
    case 36 ... 39: return load(s, ((*next + 2) & ~3) + byte * 4, 4, false, high);
    case 40: return store(s, n + third, 4, *d);
    case 41: return store(s, n + third, 2, *d);
    case 42: return store(s, n + third, 1, *d);
    case 43: return load(s, n + third, 1, true, d);
    case 44: return load(s, n + third, 4, false, d);
    case 45: return load(s, n + third, 2, false, d);
    case 46: return load(s, n + third, 1, false, d);
    case 47: return load(s, n + third, 2, true, d);
    case 48 ... 51: return store(s, n + five * 4, 4, *d);
    case 52 ... 55: return load(s, n + five * 4, 4, false, d);
    case 56 ... 59: return store(s, n + five, 1, *d);
    case 60 ... 63: return load(s, n + five, 1, false, d);
    case 64 ... 67: return store(s, n + five * 2, 2, *d);
    case 68 ... 71: return load(s, n + five * 2, 2, false, d);
    case 72 ... 75: return store(s, r[SP] + byte * 4, 4, *high);
    case 76 ... 79: return load(s, r[SP] + byte * 4, 4, false, high);
    case 80 ... 83: *high = ((*next + 2) & ~3) + byte * 4; return 1;
    case 84 ... 87: *high = r[SP] + byte * 4; return 1;
    case 88 ... 95: return miscellaneous(s, r, op, next);
    case 96 ... 103: { /* STM and LDM */
        bool loading = op & 0x800;
        bytes = 4 * __builtin_popcount(byte);
        if (*high & 3 || !(place = loading ? in_memory(s, *high, bytes) : in_ram(s, *high, bytes))) return NOT_OURS;
        int cycles = move_many(r, byte, place, loading);
        if (!(byte >> (op >> 8 & 7) & 1)) *high += bytes;
        return cycles;
    }
    case 104 ... 110:
        if (!holds(f, op >> 8 & 15)) return 1;
        *next += 2 + (int8_t)byte * 2;
        return 2;
    case 112 ... 115: *next += 2 + ((int32_t)(op << 21) >> 20); return 2;
    case 120 ... 123: return wide(s, r, op, code[2] | code[3] << 8, next);
    default: return NOT_OURS;
    }
}

/* Returns whether it used up its budget of cycles, rather than meeting an instruction that is not ours. */
bool run(State *shared) {
    State s = *shared;
    Flags f = {s.apsr >> 31, s.apsr >> 30 & 1, s.apsr >> 29 & 1, s.apsr >> 28 & 1};
    u32 pc = s.r[PC] & ~1;
    for (s.cycles = 0; s.cycles < s.budget;) {
        const uint8_t *code = in_memory(&s, pc, 4);
        u32 next = pc + 2;
        int cycles = code ? execute(&s, s.r, &f, code, &next) : NOT_OURS;
        if (cycles == NOT_OURS) break;
        s.cycles += cycles, pc = next;
    }
    s.r[PC] = pc;
    s.apsr = (u32)f.n << 31 | f.z << 30 | f.c << 29 | f.v << 28;
    *shared = s;
    return s.cycles >= s.budget;
}
