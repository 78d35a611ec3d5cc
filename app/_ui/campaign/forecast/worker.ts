import { expose } from "comlink";
import { playBatch } from "@/lib/campaign/forecast/trials";

expose(playBatch);
