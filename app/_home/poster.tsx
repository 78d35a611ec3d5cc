import type { ReactNode } from "react";

const RAYS = [-78, -54, -30, -6, 18, 42, 66];
const ARCHES = [0, 1, 2, 3, 4, 5, 6];
const WHEELS = [112, 146, 180, 214, 248];

/** A T-26 before an aqueduct, in the flat colours of a 1930s poster. */
export function Poster(): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 480 300" className="w-full border-2 border-night max-md:hidden">
      <rect width="480" height="300" fill="#e9b949" />
      {RAYS.map((angle) => (
        <path key={angle} d="M330 200V-300h106z" fill="#f5eedd" opacity="0.45" transform={`rotate(${angle} 330 200)`} />
      ))}
      <circle cx="330" cy="130" r="78" fill="#f5eedd" />
      <path
        fill="#a23b1e"
        fillRule="evenodd"
        d={`M0 118h480v132H0z${ARCHES.map((arch) => `M${10 + arch * 70} 250v-62a24 24 0 0 1 48 0v62zM${10 + arch * 70} 150v-12a9 9 0 0 1 18 0v12zM${40 + arch * 70} 150v-12a9 9 0 0 1 18 0v12z`).join("")}`}
      />
      <path d="M0 262l480-36v74H0z" fill="#55286b" />
      <g transform="rotate(-4.3 180 260)" fill="#211b17" stroke="#f5eedd" strokeWidth="2.5" strokeLinejoin="round">
        <path d="M212 168h104v9H212z" />
        <path d="M138 192l6-34h58l16 8v26zM158 158v-7h28v7z" />
        <path d="M72 224l10-22h40v-10h110l8 14 48 6 6 14z" />
        <path d="M82 222h198a17 17 0 0 1 9 31l-25 17H98l-25-17a17 17 0 0 1 9-31z" />
        {WHEELS.map((x) => (
          <circle key={x} cx={x} cy="254" r="9" />
        ))}
        <circle cx="84" cy="239" r="9" />
        <circle cx="278" cy="239" r="9" />
        <g stroke="none">
          <path d="M156 167h36v5h-36z" fill="#d8362c" />
          <path d="M156 172h36v5h-36z" fill="#e9b949" />
          <path d="M156 177h36v5h-36z" fill="#8a4fa8" />
        </g>
      </g>
    </svg>
  );
}
