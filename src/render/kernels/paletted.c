/* Paletted art in a frame of slat_colour. Every instruction set uses these. */
#include "render/kernels/runs.h"

void slat_fill_paletted_plane(band *target, const plane_patch *patch)
{
    draw_plane_runs(target, patch, (run_style){.paletted = true});
}

void slat_fill_paletted_upright(const band *target, const upright_patch *patch)
{
    draw_upright_runs(target, patch, false);
}
