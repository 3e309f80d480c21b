// GEMM on a CPU, after Goto: a panel of B stays in the first-level cache while a packed block of A streams past it
// from the second. Each item packs for itself, so one launch does everything and no item waits for another.

INLINE real_register scaled_register(element factor, real_register value) {
#if COMPLEX
  return factor.y == 0 ? factor.x * value : factor.x * value + factor.y * times_i(value);
#else
  return factor * value;
#endif
}

INLINE void store_register(Task task, int row, int column, real_register product) {
  global element* const c = address_in_c(task, row, column);
#if COMPLEX
  if (task.conjugate_product) product.odd = -product.odd;
#endif
  real_register result = scaled_register(task.alpha, product);
  if (!is_zero(task.beta)) result += scaled_register(task.beta, read_register(c).all);
  write_register(c, result);
}

// Updates the WORKER_M x WORKER_N elements of C at (row, column) with the product of two panels.
INLINE void multiply_panels(Task task, int row, int column, int depth, global const element* a, global const real* b) {
  real_register sums[WORKER_N][REGISTERS_M];
  UNROLLED for (int j = 0; j < WORKER_N; j++) {
    UNROLLED for (int i = 0; i < REGISTERS_M; i++) {
      sums[j][i] = 0;
      PREFETCH(task.c + row + i * REGISTER + (column + j) * task.c_stride);
    }
    PREFETCH(task.c + row + WORKER_M - 1 + (column + j) * task.c_stride);
  }

#pragma unroll 4
  for (int step = 0; step < depth * REALS; step++, a += WORKER_M, b += WORKER_N) {
    real_register from_a[REGISTERS_M];
    UNROLLED for (int i = 0; i < REGISTERS_M; i++) from_a[i] = read_register(a + i * REGISTER).all;
    UNROLLED for (int j = 0; j < WORKER_N; j++) {
      UNROLLED for (int i = 0; i < REGISTERS_M; i++) sums[j][i] += from_a[i] * b[j];
    }
  }

  if (row + WORKER_M <= task.a.outer && column + WORKER_N <= task.b.outer) {
    UNROLLED for (int j = 0; j < WORKER_N; j++) {
      UNROLLED for (int i = 0; i < REGISTERS_M; i++) store_register(task, row + i * REGISTER, column + j, sums[j][i]);
    }
    return;
  }
  Register edge[WORKER_N][REGISTERS_M];
  UNROLLED for (int j = 0; j < WORKER_N; j++) {
    UNROLLED for (int i = 0; i < REGISTERS_M; i++) edge[j][i].all = sums[j][i];
  }
  ROLLED for (int j = 0; j < LESSER(WORKER_N, task.b.outer - column); j++) {
    int i = 0;
    ROLLED for (; i < WORKER_M && row + i + REGISTER <= task.a.outer; i += REGISTER) {
      store_register(task, row + i, column + j, edge[j][i / REGISTER].all);
    }
    ROLLED for (; i < WORKER_M && row + i < task.a.outer; i++) {
      const element product = conjugate_if(task.conjugate_product, edge[j][i / REGISTER].each[i % REGISTER]);
      update(address_in_c(task, row + i, column + j), task.alpha, product, task.beta);
    }
  }
}

INLINE Factor strip_of(Factor factor, int first, int count, long start) {
  factor.at += first * factor.outer_stride + start * factor.depth_stride;
  factor.outer = LESSER(count, factor.outer - first);
  return factor;
}

INLINE void run_task(Task task, int packed_columns, global element* panels_a, global element* panels_b) {
  // Equal slices, so that the last is not a thin one that costs a whole pass over C.
  const long slices = GREATER(CEIL_DIV(task.depth, TILE_K), 1);
  const int slice_depth = (int)CEIL_DIV(task.depth, slices);
  const element beta = task.beta;

  ROLLED for (int first_column = 0; first_column < task.b.outer; first_column += packed_columns) {
    ROLLED for (long slice = 0; slice < slices; slice++) {
      const long start = slice * slice_depth;
      const int depth = (int)GREATER(LESSER(task.depth - start, slice_depth), 0);
      const Factor b = strip_of(task.b, first_column, packed_columns, start);
      task.beta = slice == 0 ? beta : ONE;
      pack_b(b, task.conjugate_b, depth, panels_b);

      ROLLED for (int first_row = 0; first_row < task.a.outer; first_row += TILE_M) {
        const Factor a = strip_of(task.a, first_row, TILE_M, start);
        pack_a(a, depth, panels_a);
        ROLLED for (int column = 0; column < b.outer; column += WORKER_N) {
          ROLLED for (int row = 0; row < a.outer; row += WORKER_M) {
            multiply_panels(task, first_row + row, first_column + column, depth, panels_a + row * depth * REALS,
                            (global const real*)(panels_b + column * depth));
          }
        }
      }
    }
  }
}

KERNEL void gemm_panels(PARAMETERS) {
  const int size_a = TILE_M * TILE_K * REALS;
  global element* const mine = panels + panels_offset + (long)get_group_id(0) * (size_a + panel_columns * TILE_K);
  ROLLED for (long number = get_group_id(0); number < tasks; number += get_num_groups(0)) {
    run_task(task_of(ARGUMENTS, (uint)number, (int)block_m, (int)block_n), (int)panel_columns, mine, mine + size_a);
  }
}
