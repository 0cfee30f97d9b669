#include "games/fishing/ui/angler_pose.h"

#include "games/fishing/ui/fishing_art.h"

namespace parlour {
namespace {

using namespace fishing;

void poseFish(AnglerPose &pose, const Fight &fight, bool isUnhurried)
{
    const Signs signs = fight.signs();
    // Under Take my time a move is shown at its height.
    const qreal progress = isUnhurried ? 0.5 : fight.progress() / 1000.0;
    pose.depth = 0.36;
    pose.tilt = -10;
    switch (signs.move) {
    case Move::Rest: break;
    case Move::Run:
        pose.facing = 1;
        pose.tilt = signs.isComing ? 0 : 8;
        pose.depth = signs.isComing ? 0.36 : 0.5;
        break;
    case Move::Leap:
        pose.facing = 1;
        pose.tilt = signs.isComing ? -45 : -50 + 100 * progress;
        pose.depth = signs.isComing ? 0.2 : 0.05 - 0.55 * arch(progress);
        break;
    case Move::Sulk:
        pose.tilt = signs.isComing ? 40 : 18;
        pose.depth = signs.isComing ? 0.55 : 0.78;
        break;
    case Move::Charge:
        pose.tilt = 0;
        pose.depth = 0.2;
        break;
    }
}

} // namespace

AnglerPose AnglerPose::of(const AnglerState &state)
{
    AnglerPose pose;
    if (state.heldFor)
        pose.rod += 62.0 * reachAfter(*state.heldFor) / longestThrow;
    if (state.phase != AnglerState::Phase::Fishing)
        return pose;

    const Line &line = *state.line;
    const qreal progress = state.isUnhurried ? 0.5 : line.progress() / 1000.0;
    pose.rod = 30;
    pose.flight = pose.approach = 1;
    pose.distance = line.reach();
    if (line.phase() == Line::Phase::Flight) {
        pose.flight = progress;
        pose.approach = 0;
    } else if (line.phase() == Line::Phase::Still) {
        pose.approach = line.nibbles() == 0 ? progress : 1;
    } else if (const Fight *fight = state.fight()) {
        pose.hooked = pose.dip = 1;
        pose.rod = state.isHeld || state.isUnhurried ? 66 : 46;
        pose.distance = std::min(line.reach() * fight->lineOut() / 1000, longestThrow);
        pose.tension = static_cast<qreal>(fight->tension()) / breakingTension;
        poseFish(pose, *fight, state.isUnhurried);
    } else {
        pose.dip = line.phase() == Line::Phase::Dive ? 1 : 0.2 * arch(progress);
    }
    return pose;
}

AnglerPose AnglerPose::towards(const AnglerPose &other, qreal share) const
{
    using Pose = AnglerPose;
    Pose blend;
    for (const auto part : {&Pose::rod, &Pose::flight, &Pose::dip, &Pose::approach, &Pose::hooked,
                            &Pose::distance, &Pose::depth, &Pose::facing, &Pose::tilt, &Pose::tension})
        blend.*part = std::lerp(this->*part, other.*part, share);
    return blend;
}

AnglerPose AnglerPose::easedTowards(const AnglerPose &wanted) const
{
    AnglerPose next = towards(wanted, 0.2);
    next.dip = std::lerp(dip, wanted.dip, 0.6);
    for (const auto part :
         {&AnglerPose::flight, &AnglerPose::approach, &AnglerPose::distance, &AnglerPose::tension})
        next.*part = wanted.*part;
    return next;
}

} // namespace parlour
