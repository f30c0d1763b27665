/** @file Drawing a world.
 *
 * In a frame W by H, the focal length is F = (W/2) / tan(fov/2). Column i casts
 * forward + right * (i + 0.5 - W/2) / F, and height z at depth d lands on row
 * H/2 + (shear + (eye - z) / d) * F * aspect. A pixel shows the surface that covers its centre.
 *
 * A channel is lit as (texel * (light * (256 - fog) >> 8) + fog colour * fog) >> 8. Light is
 * 256 - dim and, on east and west faces, that times (256 - side_dim) >> 8. The sky is not lit.
 * Lights add texel * glow to that sum, up to white. Glow is their total, less the same shares for
 * the side and the fog, and at most 255.
 */
#ifndef SLAT_RENDER_H
#define SLAT_RENDER_H

#include "slat/cast.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct slat_camera {
    slat_vec at;
    slat_angle angle;
    slat_angle fov;      /**< Horizontal, under half a turn. 0 follows the frame's height. */
    slat_fixed aspect;   /**< How tall a cell looks for its width, 1/16 to 16. 0: 1. */
    slat_fixed eye_rise; /**< The eye is 0.5 plus this above its cell's floor. */
    slat_fixed shear;    /**< The slope at the frame's middle, held to -4 to 4. Above 0 looks up. */
} slat_camera;

/** A billboard: it faces the camera plane and stands on its cell's floor. It shows against the sky
 * above a wall or roof only if it stands under the sky and rises higher than that wall or roof.
 * While its middle is in view, no wall beside its cell cuts into it. */
typedef struct slat_sprite {
    slat_vec at;
    const slat_texture *texture; /**< NULL: not drawn. */
    slat_fixed width, height;    /**< 0: one cell. Below 0: not drawn. */
    slat_fixed lift;             /**< From the floor to its lower edge. */
    slat_angle heading;          /**< Picks among the texture's views. */
    uint16_t frame;              /**< Added to the frame that the world's tick gives. */
    bool bright;                 /**< Neither its cell's dim nor lights apply. Fog still does. */
    bool translucent;            /**< It blends by its texture's alpha. */
} slat_sprite;

/** A point of light. At a distance d it gives colour * strength * (1 - d^2 / radius^2)^2 to what
 * faces it, unless something that stops SLAT_SIGHT lies between. Sprites cast no shadow. */
typedef struct slat_light {
    slat_vec at;
    slat_fixed rise;     /**< It is 0.5 plus this above its cell's floor, and under its ceiling. */
    slat_fixed radius;   /**< With 0 or less it is off. */
    slat_colour colour;  /**< 0: white. */
    slat_fixed strength; /**< Up to 4. 0: 1. Below 0: it is off. */
    slat_angle cone;     /**< The whole width of its beam. 0: it shines all round. */
    slat_angle heading;  /**< The middle of that beam, as is the next. */
    slat_fixed slope;
    uint8_t flicker; /**< Up to this many 256ths of it come and go with the world's tick. */
    uint16_t seed;   /**< Lights with the same seed flicker together. */
} slat_light;

/** What to draw. It is borrowed, with all it points to, until the last band has been drawn. */
typedef struct slat_scene {
    const slat_world *world;
    slat_camera camera;
    const slat_sprite *sprites; /**< In any order. At equal depths the earlier is in front. */
    uint32_t sprite_count;      /**< Up to SLAT_MAX_SPRITES. */
    uint32_t light_count;
    const slat_light *lights; /**< They need slat_renderer_set_light_memory. */
} slat_scene;

/** What a pixel shows. 0 is the sky. Take it apart with the macros. */
typedef uint32_t slat_id;
#define SLAT_ID_IS_SPRITE(id) (((id) >> 31) != 0)
#define SLAT_ID_SPRITE(id) ((id)&0xFFFFU)
#define SLAT_ID_IS_CELL(id) (((id) >> 30) == 1)
#define SLAT_ID_FACE(id) ((slat_face)((id) >> 24 & 7))
#define SLAT_ID_X(id) ((int32_t)((id)&0xFFF))
#define SLAT_ID_Y(id) ((int32_t)((id) >> 12 & 0xFFF))

/** Where rows go. Each pointer is to the first row drawn, so a band needs only its own rows. */
typedef struct slat_frame {
    slat_colour *pixels; /**< Fastest when each row starts on a multiple of 64 bytes. */
    int32_t stride;      /**< Pixels from row to row in all three; below 0 goes up. 0: the width. */
    slat_fixed *depths;  /**< May be NULL. The sky is at SLAT_FAR. */
    slat_id *ids;        /**< May be NULL. */
} slat_frame;

/** The same, for a screen of 16 bits a pixel: the top five of red, six of green and five of blue.
 */
typedef struct slat_rgb565_frame {
    uint16_t *pixels;
    int32_t stride;
    bool big_endian; /**< The high byte comes first in memory, as SPI screens take it. */
} slat_rgb565_frame;

/** A picture over the view, such as the weapon in hand. It may lie partly outside the frame. */
typedef struct slat_overlay {
    const slat_texture *texture; /**< NULL: nothing is drawn. Its holes are left out. */
    int16_t x, y;                /**< Its top left, in pixels. */
    int16_t width, height;       /**< It is stretched to these. */
    uint16_t frame;
    uint8_t dim;
} slat_overlay;

/** Kernels. They all give the same bytes. */
typedef enum slat_cpu {
    SLAT_CPU_BEST,
    SLAT_CPU_SCALAR,
    SLAT_CPU_AVX2,
    SLAT_CPU_AVX512,
    SLAT_CPU_NEON,
    SLAT_CPU_WASM
} slat_cpu;

#define SLAT_DEFAULT_SPANS 24
#define SLAT_MAX_SPANS 255

typedef struct slat_renderer_desc {
    int32_t width, height; /**< 1 to SLAT_MAX_FRAME_SIDE. */
    uint32_t max_sprites;  /**< In view at once. With 0, no sprite is drawn. */
    /** In a column, 2 to SLAT_MAX_SPANS; 0: SLAT_DEFAULT_SPANS. A column takes one for its wall,
     * and one for each grate, step, or change of floor, ceiling or light on the way there.
     * A slat_span_pool lifts the limit. */
    uint32_t max_spans;
    slat_cpu cpu;
} slat_renderer_desc;

/** The last frame cast. When spans, sprites or lights run out, the farthest are dropped first. */
typedef struct slat_render_stats {
    slat_cpu cpu;             /**< In use; never BEST. SCALAR in a frame under 16 wide. */
    uint32_t columns_cut;     /**< Columns that ran out of spans, and end in sky. */
    uint32_t sprites_drawn;   /**< In view, though something may hide them. */
    uint32_t sprites_dropped; /**< In view, but beyond max_sprites. */
    uint32_t lights_drawn;    /**< Near enough to what shows that they may light it. */
    uint32_t lights_dropped;  /**< Those that had no room. With no light memory, all. */
    uint32_t lights_traced;   /**< Those whose shadows were not known from an earlier frame. */
    uint32_t lights_cut;      /**< Those made smaller, as over 255 edges would cast shadows. */
} slat_render_stats;

typedef struct slat_renderer slat_renderer;

#define SLAT_ALIGN 64
/** Enough memory for a renderer, as a constant. */
#define SLAT_RENDERER_BYTES_WITH_SPANS(width, height, sprites, spans)                              \
    (768 + (size_t)(width) * (9 + 16 * (size_t)(spans)) + 0 * (size_t)(height) +                   \
     56 * (size_t)(sprites))
#define SLAT_RENDERER_BYTES(width, height, sprites)                                                \
    SLAT_RENDERER_BYTES_WITH_SPANS(width, height, sprites, SLAT_DEFAULT_SPANS)

/** The memory that those options need, or 0 if they are out of range. */
SLAT_API size_t slat_renderer_bytes(const slat_renderer_desc *desc);

/** Makes a renderer in `memory`, which may have any alignment. There is nothing to free. */
SLAT_API slat_status slat_renderer_init(slat_renderer **renderer, void *memory, size_t bytes,
                                        const slat_renderer_desc *desc);

/** Memory for the spans of frames that need more than `max_spans`. Start with `memory` and `bytes`
 * zero, and free `memory` when you have finished. Renderers may share one, if each draws all its
 * bands before another casts. */
typedef struct slat_span_pool {
    /** As realloc, but it need not keep the contents. NULL refuses, and leaves `memory` valid. */
    void *(*grow)(void *user, void *memory, size_t bytes);
    void *user;
    void *memory;
    size_t bytes;
} slat_span_pool;

/** From now on, a cast that runs out of spans doubles the pool and starts again, so a column is cut
 * only if `grow` refuses. Until a frame needs it, it costs nothing. It is borrowed; NULL: none. */
SLAT_API void slat_renderer_set_span_pool(slat_renderer *renderer, slat_span_pool *pool);

/** Enough memory for that many lights in view at once, as a constant. */
#define SLAT_LIGHT_BYTES(lights) (17024 + 3264 * (size_t)(lights))

/** Lends a renderer memory of any alignment for lights; NULL takes it back. The shadows of a light
 * are kept there, and found again only when it moves or the map round it changes. */
SLAT_API slat_status slat_renderer_set_light_memory(slat_renderer *renderer, void *memory,
                                                    size_t bytes);

/** What a scene's lights add at a point 0.5 plus `rise` above the floor, as 0xRRGGBB. */
SLAT_API slat_colour slat_glow_at(const slat_scene *scene, slat_vec at, slat_fixed rise);

/** Draws a whole frame: slat_render_cast, then one band of every row. */
SLAT_API slat_status slat_render(slat_renderer *renderer, const slat_scene *scene,
                                 const slat_frame *frame);

/** Decides what shows, and writes no pixel. */
SLAT_API slat_status slat_render_cast(slat_renderer *renderer, const slat_scene *scene);

/** Draws rows of the scene last cast. Threads may draw bands of one renderer at once. */
SLAT_API slat_status slat_render_band(const slat_renderer *renderer, const slat_frame *frame,
                                      int32_t first_row, int32_t rows);

/** The same, straight to RGB565. What blends does so with the 16-bit pixel behind it; each other
 * pixel is the top bits of slat_render_band's. */
SLAT_API slat_status slat_render_band_rgb565(const slat_renderer *renderer,
                                             const slat_rgb565_frame *frame, int32_t first_row,
                                             int32_t rows);

/** Draws a picture over those rows of a band. */
SLAT_API slat_status slat_render_overlay_rgb565(const slat_renderer *renderer,
                                                const slat_rgb565_frame *frame, int32_t first_row,
                                                int32_t rows, const slat_overlay *overlay);

SLAT_API slat_render_stats slat_renderer_stats(const slat_renderer *renderer);

/** The very ray that a frame of that size casts for a column. It is level, whatever the shear.
 * SLAT_BAD_BAND for a column outside the frame. */
SLAT_API slat_status slat_camera_ray(const slat_camera *camera, int32_t width, int32_t height,
                                     int32_t column, slat_ray *ray);

/** The focal length F, in 65536ths of a pixel, or 0 for a bad camera or size. It is kept between
 * 1/256 and 2^20 pixels. */
SLAT_API int64_t slat_camera_focal(const slat_camera *camera, int32_t width, int32_t height);

#ifdef __cplusplus
}
#endif

#endif
