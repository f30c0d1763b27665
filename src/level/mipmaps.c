#include "level/mipmaps.h"

#include "level/fields.h"

typedef struct {
    const slat_texture *constant;
    mipmap_allocator *allocate;
    void *user;
    bool translucent, failed;
} mipmap_maker;

static void add_to_texture(mipmap_maker *maker, slat_texture *texture)
{
    if (!texture || texture->smaller || texture == maker->constant || maker->failed) return;
    const size_t bytes = slat_mipmaps_bytes(texture);
    if (bytes)
        maker->failed = slat_mipmaps_make(texture, maker->translucent,
                                          maker->allocate(maker->user, bytes), bytes) != SLAT_OK;
}

static void add_to_record(mipmap_maker *maker, const record_desc *form, const void *data)
{
    EACH_FIELD (row, form) {
        if (row->type == FIELD_TEXTURE) add_to_texture(maker, field_pointer(row, data));
        if (row->type == FIELD_PART) add_to_record(maker, row->of, field_in(row, data, 0));
    }
}

static void add_to_things(mipmap_maker *maker, const slat_level *level)
{
    for (const slat_thing_kind *kind = level->kinds;
         kind && kind < level->kinds + level->kind_count; kind++) {
        if (kind->sprite.translucent != maker->translucent) continue;
        add_to_record(maker, &slat_sprite_record, &kind->sprite);
        if (kind->actor - 1 < level->actor_count)
            add_to_record(maker, &slat_actor_record, &level->actors[kind->actor - 1]);
    }
}

/* What is translucent comes first, as a picture that is also cut out elsewhere looks better with
 * those mipmaps than the other way round. */
bool slat_level_add_mipmaps(const slat_level *level, const slat_texture *constant,
                            mipmap_allocator *allocate, void *user)
{
    const slat_world *world = &level->world;
    mipmap_maker maker = {constant, allocate, user, .translucent = true};
    for (int pass = 0; world->mipmaps && pass < 2; pass++, maker.translucent = false) {
        add_to_things(&maker, level);
        for (uint32_t i = 0; i < world->tile_count; i++)
            if (world->tiles[i].translucent == maker.translucent)
                add_to_record(&maker, &slat_tile_record, &world->tiles[i]);
    }
    if (!world->mipmaps) return true;
    const slat_texture *const common[] = {world->floor, world->ceiling, world->riser,
                                          world->lintel};
    for (size_t i = 0; i < sizeof common / sizeof common[0]; i++)
        add_to_texture(&maker, (slat_texture *)common[i]);
    for (uint32_t i = 0; i < level->explosion_count; i++)
        add_to_record(&maker, &slat_explosion_record, &level->explosions[i]);
    return !maker.failed;
}
