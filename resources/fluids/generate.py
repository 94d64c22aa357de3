#!/usr/bin/env python3
"""Writes the fluid tables beside this file. Needs CoolProp; building Enthalpia does not.

The columns are those of SaturationRow and DiluteRow in simcore/thermo/tabulated_fluid.h, in SI units.
"""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path

import CoolProp  # type: ignore[import-untyped]

FLUIDS = {"water": "Water", "ethanol": "Ethanol", "r134a": "R134a", "r600a": "IsoButane", "nitrogen": "Nitrogen"}

ZERO_CELSIUS = 273.15
COLDEST = 160.0  # K; the transport correlations are not meant for less
HOTTEST_GAS = 1050.0  # K
NEAREST_TO_CRITICAL = 0.5  # K
DILUTE = 1e-12  # kg/m³


class Fluid:
    """One equation of state, with the zero of enthalpy moved to the liquid at the triple point of water.

    A fluid that is no liquid there has its zero where air has: as a gas at 0 °C.
    """

    def __init__(self, name: str) -> None:
        self.state = CoolProp.AbstractState("HEOS", name)
        self.gas = CoolProp.AbstractState("HEOS", name)
        self.gas.specify_phase(CoolProp.iphase_gas)
        self.molar_mass: float = self.state.molar_mass()
        self.critical: float = self.state.T_critical()
        self.lowest: float = self.state.Ttriple()
        if self.critical > ZERO_CELSIUS:
            self.lowest = max(self.lowest, COLDEST)
            self.state.update(CoolProp.QT_INPUTS, 0.0, ZERO_CELSIUS + 0.01)
        else:
            self.state.update(CoolProp.DmassT_INPUTS, DILUTE, ZERO_CELSIUS)
        self.zero: float = self.state.hmass()

    def saturation_temperatures(self) -> Iterator[float]:
        """Closer together towards the critical point, where every curve steepens."""
        temperature = self.lowest
        while self.critical - temperature > 1.1 * NEAREST_TO_CRITICAL:
            yield temperature
            temperature = round(temperature + min(4.0, 0.025 * temperature, 0.2 * (self.critical - temperature)), 2)
        yield round(self.critical - NEAREST_TO_CRITICAL, 2)

    def gas_temperatures(self) -> Iterator[float]:
        temperature = self.lowest
        while temperature < HOTTEST_GAS:
            yield temperature
            temperature = round(1.04 * temperature)
        yield temperature

    def saturation_row(self, temperature: float) -> list[float]:
        state = self.state
        state.update(CoolProp.QT_INPUTS, 0.0, temperature)
        liquid = [state.rhomass(), state.hmass() - self.zero, state.cpmass()]
        liquid += [math.log(state.viscosity()), state.conductivity()]
        state.update(CoolProp.QT_INPUTS, 1.0, temperature)
        self.gas.update(CoolProp.DmassT_INPUTS, state.rhomass(), temperature)
        gas = self.gas
        vapour = [gas.compressibility_factor() - 1.0, gas.hmolar_residual() / self.molar_mass, gas.cpmass()]
        vapour += [gas.viscosity(), gas.conductivity()]
        return [temperature, math.log(gas.p()), *liquid, *vapour]

    def dilute_row(self, temperature: float) -> list[float]:
        gas = self.gas
        gas.update(CoolProp.DmassT_INPUTS, DILUTE, temperature)
        virial = gas.Bvirial() / self.molar_mass
        departure = gas.hmolar_residual() / self.molar_mass
        throttling = departure / gas.p()
        enthalpy = gas.hmass() - departure - self.zero
        return [temperature, enthalpy, virial, throttling, gas.viscosity(), gas.conductivity()]


def table(row_type: str, name: str, rows: Iterable[list[float]], digits: list[int]) -> str:
    lines = ["{" + ",".join(f"{value:.{n}g}" for value, n in zip(row, digits, strict=True)) + "}," for row in rows]
    return "\n".join([f"constexpr std::array<{row_type}, {len(lines)}> {name}{{{{", *lines, "}};"])


def source(key: str, name: str) -> str:
    fluid = Fluid(name)
    saturation = map(fluid.saturation_row, fluid.saturation_temperatures())
    dilute = map(fluid.dilute_row, fluid.gas_temperatures())
    return "\n".join(
        [
            f"// Written by generate.py with CoolProp {CoolProp.__version__}. Do not edit.",
            f"namespace {key} {{",
            f"constexpr double molarMass = {fluid.molar_mass:.8g};",
            f"constexpr double criticalTemperature = {fluid.critical:.6g};",
            table("SaturationRow", "saturation", saturation, [6, 8, 8, 8, 5, 6, 5, 6, 6, 5, 5, 5]),
            table("DiluteRow", "dilute", dilute, [6, 8, 6, 6, 5, 5]),
            "}\n",
        ]
    )


def main() -> None:
    for key, name in FLUIDS.items():
        Path(__file__).with_name(f"{key}.inc").write_text(source(key, name), encoding="utf-8")


if __name__ == "__main__":
    main()
