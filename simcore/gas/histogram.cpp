#include "simcore/base/constants.h"
#include "simcore/gas/picture.h"
#include "simcore/gas/readings.h"

namespace enthalpia::gas {
namespace {

constexpr int curvePoints = 120;

/// The next round number, so that an axis seldom changes.
double roundedUp(double value)
{
    constexpr std::array multiples{1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 10.0, 15.0};
    const double decade = std::pow(10.0, std::floor(std::log10(value)));
    return decade * *std::ranges::lower_bound(multiples, value / decade);
}

/// The speeds or heights of one gas in a region.
struct Sample {
    const Species* species;
    std::vector<double> values;
    double weight = 1.0;     ///< Molecules for each value.
    double halfSquare = 0.0; ///< The mean of v²/2, which is kT/m.
};

Sample sampleOf(const World& world, const Species& species, const Region& region, bool heights)
{
    constexpr std::size_t mostValues = 100'000;
    const std::size_t stride = species.molecules.size() / mostValues + 1;
    Sample sample{&species, {}, static_cast<double>(stride)};
    for (std::size_t i = 0; i < species.molecules.size(); i += stride) {
        const Molecule now = species.molecules[i].at(world.time, world.settings.gravity);
        if (region.contains(now.position)) {
            sample.values.push_back(heights ? now.position.y - region.box().low.y : length(now.velocity));
            sample.halfSquare += 0.5 * dot(now.velocity, now.velocity);
        }
    }
    sample.halfSquare /= std::max<double>(1.0, sample.values.size());
    return sample;
}

/// The share per m/s in two dimensions.
double maxwell(double speed, double halfSquare)
{
    return speed / halfSquare * std::exp(-0.5 * speed * speed / halfSquare);
}

/// The share per metre between upright walls.
double barometric(double height, double top, double decay)
{
    return decay * top < 1e-9 ? 1.0 / top : decay * std::exp(-decay * height) / -std::expm1(-decay * top);
}

Plot::Series barsOf(const World& world, const Sample& sample, double most, int bins)
{
    const Species& species = *sample.species;
    Plot::Series bars{.colour = (colourOf(world, species) & 0xFFFFFFU) | 0x70000000U,
                      .values = std::vector<float>(bins)};
    if (species.item && !species.item->label.empty()) {
        bars.name = species.item->label;
    } else if (species.substance) {
        bars.name = species.substance->label;
    }
    for (const double value : sample.values) {
        if (value < most) {
            bars.values[std::clamp(static_cast<int>(value / most * bins), 0, bins - 1)] += sample.weight;
        }
    }
    return bars;
}

Region regionOf(const World& world, const Item& histogram)
{
    const std::string& id = histogram.word("region");
    return id.empty() ? Region(world) : Region(world, world.scene->item(id));
}

} // namespace

Plot histogramOf(const World& world, const Item& histogram)
{
    const bool heights = histogram.word("shows") == "height";
    const Region region = regionOf(world, histogram);
    std::vector<Sample> samples;
    double fastest = 1.0;
    for (const Species& species : world.species) {
        Sample sample = sampleOf(world, species, region, heights);
        if (!species.isParticle && sample.halfSquare > 0.0) {
            fastest = std::max(fastest, 3.4 * std::sqrt(sample.halfSquare));
            samples.push_back(std::move(sample));
        }
    }
    const Box box = boxOf(histogram);
    Plot plot{.position = box.low, .size = box.size(), .y = {SIM_TEXT("Gas", "Molecules"), Quantity::Count}};
    plot.x =
        heights ? Plot::Axis{SIM_TEXT("Gas", "Height"), Quantity::Length, 0.0, std::max(region.box().size().y, 1e-9)}
                : Plot::Axis{SIM_TEXT("Gas", "Speed"), Quantity::Speed, 0.0,
                             histogram.optionalNumber("topSpeed").value_or(roundedUp(samples.empty() ? 1e3 : fastest))};
    const auto bins = static_cast<int>(histogram.number("bars"));
    double peak = 3.0;
    for (const Sample& sample : samples) {
        plot.series.push_back(barsOf(world, sample, plot.x.most, bins));
    }
    for (const Sample& sample : samples) {
        Plot::Series curve{Plot::Series::Look::Curve, colourOf(world, *sample.species)};
        curve.name = &sample == &samples.back() ? SIM_TEXT("Gas", "Theory") : Text{};
        const double perShare = sample.weight * sample.values.size() * plot.x.most / bins;
        for (int i = 0; i < curvePoints; ++i) {
            const double x = (i + 0.5) / curvePoints * plot.x.most;
            const double count =
                perShare * (heights ? barometric(x, plot.x.most, world.settings.gravity / sample.halfSquare)
                                    : maxwell(x, sample.halfSquare));
            curve.values.push_back(static_cast<float>(count));
            peak = std::max(peak, count);
        }
        plot.series.push_back(std::move(curve));
    }
    plot.y.most = roundedUp(1.05 * peak + 2.5 * std::sqrt(peak));
    return plot;
}

} // namespace enthalpia::gas
