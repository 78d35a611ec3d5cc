import type { Yield } from "../interval/constants";
import type { Road, Town } from "../schemas";

// Places are from Pleiades (CC BY 3.0). Their peoples, recruits, ground and roads are plausible, not researched.
// prettier-ignore
export const TOWNS: readonly Town[] = [
  { name: "Emporiae", today: "Empúries", latitude: 42.133, longitude: 3.115, people: "Indigetes", recruit: "scutarii", terrain: "shore",
    briefing: "Greek traders and Roman settlers share one wall at the end of the coast road. Whatever Italy sends by sea lands here first." },
  { name: "Gerunda", today: "Girona", latitude: 41.987, longitude: 2.827, people: "Ausetani", recruit: "caetrati", terrain: "walls",
    briefing: "A new fort of great rough blocks stands over a meeting of rivers. It was built to shut the road to Gaul, and does." },
  { name: "Baetulo", today: "Badalona", latitude: 41.452, longitude: 2.247, people: "Laietani", recruit: "caetrati", terrain: "shore",
    briefing: "A tidy little grid of streets between the vineyards and the beach. There is nowhere to stand that is out of sight of the sea." },
  { name: "Tarraco", today: "Tarragona", latitude: 41.117, longitude: 1.258, people: "Cessetani", recruit: "scutarii", terrain: "walls",
    briefing: "The governor winters here, on a rock above the harbour, behind the oldest Roman walls in Hispania. Whoever holds it holds the north." },
  { name: "Dertosa", today: "Tortosa", latitude: 40.811, longitude: 0.521, people: "Ilercavones", recruit: "scutarii", terrain: "river",
    briefing: "The coast road has to cross the Hiberus here. The men of 1938 know this river as the Ebro, and know what crossing it costs." },
  { name: "Ildum", today: "Vilanova d’Alcolea", latitude: 40.232, longitude: 0.074, people: "Ilercavones", recruit: "caetrati", terrain: "hills",
    briefing: "A halt on the coast road where it turns inland among dry ridges. Every terrace wall could hide a line of slingers." },
  { name: "Saguntum", today: "Sagunt", latitude: 39.678, longitude: -0.277, people: "Edetani", recruit: "scutarii", terrain: "shore",
    briefing: "Hannibal needed eight months to take the citadel on its long ridge. The garrison has seen smoke at sea, and is coming down to the beach to look." },
  { name: "Valentia", today: "València", latitude: 39.47, longitude: -0.377, people: "Edetani", recruit: "scutarii", terrain: "plain",
    briefing: "The port that the ship sailed from is a burnt shell: Pompey sacked it twelve years ago. Reeds and flat fields lie all round, and suit horsemen." },
  { name: "Sucro", today: "Alzira", latitude: 39.15, longitude: -0.438, people: "Edetani", recruit: "scutarii", terrain: "river",
    briefing: "A garrison town in a loop of its river. Sertorius and Pompey fought here, and the locals still turn up javelin heads with the plough." },
  { name: "Saetabis", today: "Xàtiva", latitude: 38.988, longitude: -0.518, people: "Contestani", recruit: "scutarii", terrain: "hills",
    briefing: "Known for its linen and for its crag, which watches both the road south and the road inland." },
  { name: "Dianium", today: "Dénia", latitude: 38.843, longitude: 0.108, people: "Contestani", recruit: "slingers", terrain: "shore",
    briefing: "Sertorius kept his pirate friends in this harbour, under a mountain like a wall. Rome has not trusted the place since." },
  { name: "Lucentum", today: "Alicante", latitude: 38.365, longitude: -0.439, people: "Contestani", recruit: "slingers", terrain: "walls",
    briefing: "A small town with large towers, on a knoll by a lagoon. There is one gate, and it was built with visitors in mind." },
  { name: "Ilici", today: "Elche", latitude: 38.24, longitude: -0.695, people: "Contestani", recruit: "slingers", terrain: "plain",
    briefing: "An old and wealthy Iberian town on a low mound, with open country on every side and no cover for miles." },
  { name: "Carthago Nova", today: "Cartagena", latitude: 37.603, longitude: -0.988, people: "Mastieni", recruit: "slingers", terrain: "walls",
    briefing: "Five hills, a lagoon, the best harbour on the coast and the silver mines behind it. Whoever holds it holds the south." },
  { name: "Saltigi", today: "Chinchilla", latitude: 38.919, longitude: -1.723, people: "Bastetani", recruit: "cavalry", terrain: "plain",
    briefing: "A crossroads on the high steppe, a long and thirsty way from anywhere. The people here are born in the saddle." },
  { name: "Ilerda", today: "Lleida", latitude: 41.616, longitude: 0.626, people: "Ilergetes", recruit: "cavalry", terrain: "river",
    briefing: "The town sits on a hill above a stone bridge, and the river rises without warning. The road to the interior starts on the far bank." },
  { name: "Osca", today: "Huesca", latitude: 42.139, longitude: -0.407, people: "Ilergetes", recruit: "cavalry", terrain: "hills",
    briefing: "Sertorius made it his capital and was murdered here at dinner. Under the Pyrenees they remember that Rome can be defied." },
  { name: "Celsa", today: "Velilla de Ebro", latitude: 41.372, longitude: -0.434, people: "Sedetani", recruit: "cavalry", terrain: "river",
    briefing: "A bridge over the middle Hiberus, and a mint. The banks are bare, white and steep." },
  { name: "Salduie", today: "Zaragoza", latitude: 41.656, longitude: -0.877, people: "Sedetani", recruit: "cavalry", terrain: "plain",
    briefing: "Three rivers meet in a wide and windy valley. Its horsemen once won Roman citizenship in the field." },
  { name: "Bilbilis", today: "Calatayud", latitude: 41.382, longitude: -1.603, people: "Celtiberi", recruit: "scutarii", terrain: "hills",
    briefing: "A Celtiberian hill town over a cold river, in which its smiths temper the best blades in Hispania." },
];

export const ROADS: readonly Road[] = [
  { ends: ["Emporiae", "Gerunda"], km: 29 },
  { ends: ["Gerunda", "Baetulo"], km: 77 },
  { ends: ["Baetulo", "Tarraco"], km: 91 },
  { ends: ["Tarraco", "Dertosa"], km: 71 },
  { ends: ["Dertosa", "Ildum"], km: 75 },
  { ends: ["Ildum", "Saguntum"], km: 68 },
  { ends: ["Saguntum", "Valentia"], km: 25 },
  { ends: ["Valentia", "Sucro"], km: 36 },
  { ends: ["Sucro", "Saetabis"], km: 19 },
  { ends: ["Saetabis", "Ilici"], km: 85 },
  { ends: ["Ilici", "Carthago Nova"], km: 75 },
  { ends: ["Sucro", "Dianium"], km: 58 },
  { ends: ["Dianium", "Lucentum"], km: 71 },
  { ends: ["Lucentum", "Ilici"], km: 26 },
  { ends: ["Saetabis", "Saltigi"], km: 104 },
  { ends: ["Saltigi", "Carthago Nova"], km: 160 },
  { ends: ["Tarraco", "Ilerda"], km: 77 },
  { ends: ["Ilerda", "Osca"], km: 103 },
  { ends: ["Osca", "Salduie"], km: 66 },
  { ends: ["Salduie", "Bilbilis"], km: 68 },
  { ends: ["Ilerda", "Celsa"], km: 92 },
  { ends: ["Celsa", "Salduie"], km: 49 },
  { ends: ["Dertosa", "Celsa"], km: 101 },
  { ends: ["Saguntum", "Bilbilis"], km: 220 },
];

/** BB-6. docs/reference/campaign-rules.md says which are history. */
// prettier-ignore
export const TOWN_YIELDS: Readonly<Record<string, Yield>> = {
  Emporiae: "port", Tarraco: "port", Valentia: "port", Dianium: "port", "Carthago Nova": "port",
  Dertosa: "smiths", Saetabis: "smiths", Gerunda: "smiths", Bilbilis: "smiths", Lucentum: "smiths",
  Saguntum: "grain", Baetulo: "grain", Ilici: "grain", Celsa: "grain", Salduie: "grain",
  Ildum: "tribe", Sucro: "tribe", Saltigi: "tribe", Ilerda: "tribe", Osca: "tribe",
};

/** The degrees that the map shows. */
export const BOUNDS = { west: -2.5, east: 3.6, south: 37.3, north: 42.5 } as const;

export const LANDING_TOWN = "Saguntum";

export const CAPITALS: readonly string[] = ["Tarraco", "Carthago Nova"];

/** Invented: no governor of the province is known to us for 63 BC. */
export const GENERAL = "Aulus Terentius Corvinus";
